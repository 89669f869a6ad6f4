// Puts a strategy into words, as a list of rules that is fitted to what it was seen to do.
import { fitRules, type Case, type Condition, type Rule } from './decision-list.ts';
import { Encoder } from './encoder.ts';
import type { Feature, Layout } from './layout.ts';
import type { Sample } from './samples.ts';
import { isNaming, type Thing } from './things.ts';

/** Words that explain less of its play than this would mislead. */
const LEAST_FIDELITY = 0.7;

export function accountOf(layout: Layout, samples: readonly Sample[]): string {
  if (layout.board)
    return 'It goes by the patterns of cells round each move, which have no short account in words.';
  const amounts = layout.features.filter(({ from }) => from === undefined);
  const cases = casesOf(layout, amounts, samples);
  if (cases.length === 0) return 'It never has a choice to make.';
  const { rules, fidelity } = fitRules(cases);
  if (fidelity < LEAST_FIDELITY)
    return 'It weighs too many things to have a short account in words.';
  const share = Math.floor(100 * fidelity);
  return `In order of preference: ${wordsOf(rules, amounts)}. That matches ${share}% of its choices.`;
}

function casesOf(layout: Layout, amounts: readonly Feature[], samples: readonly Sample[]): Case[] {
  const encoder = new Encoder(layout);
  const seen = samples.map(({ view, seat, moves, move }) => {
    encoder.encode(view, seat, [move, ...moves]);
    const measure = (name: string) => encoder.reader.measures[encoder.measureNames.placeOf(name)];
    const amountOf = ({ measure: own, rivals }: Feature) =>
      measure(own) - (rivals ? Math.max(...rivals.map(measure)) : 0);
    const [made, ...acts] = encoder.acts.slice(0, moves.length + 1);
    return { seat, made, acts, amounts: amounts.map(amountOf) };
  });
  // Where the seat goes on to make the other moves of a kind too, their order hardly matters.
  const followed = new Map<string, number>();
  seen.forEach(({ seat, made, acts }, at) => {
    const next = seen.at(at + 1);
    if (!acts.some((act) => act.kind === made.kind && act.hash !== made.hash)) return;
    const goesOn = next?.seat === seat && next.made.kind === made.kind;
    followed.set(made.kind, (followed.get(made.kind) ?? 0) + (goesOn ? 1 : -3));
  });
  // A rare kind of move, such as stopping, may be the whole point, so its cases count for more.
  const times = new Map<string, number>();
  for (const { made } of seen) times.set(made.kind, (times.get(made.kind) ?? 0) + 1);
  const roots = [...times.values()].reduce((sum, count) => sum + Math.sqrt(count), 0);
  return seen.flatMap(({ made, acts, amounts: values }) => {
    if (acts.every((act) => act.hash === made.hash)) return [];
    const namesOf = ({ kind, thing }: typeof made) => {
      const ranks = acts.filter((act) => act.kind === kind).map((act) => act.thing.rank);
      const isSingle =
        thing.suit !== 0 ||
        thing.atoms.filter((atom) => isNaming(atom) && typeof atom.value === 'number').length === 1;
      const hasOrder = isSingle && ranks.length > 1 && !ranks.some(Number.isNaN);
      const verb = /^\p{L}+$/u.test(kind) ? kind : 'choose';
      return [
        ...((followed.get(kind) ?? 0) > 0 && ranks.length < acts.length
          ? [`${verb} all that it can`]
          : []),
        ...(hasOrder && thing.rank === Math.min(...ranks) ? [`${verb} the lowest`] : []),
        ...(hasOrder && thing.rank === Math.max(...ranks) ? [`${verb} the highest`] : []),
        nameOf(thing),
      ];
    };
    return {
      offered: new Set(acts.flatMap(namesOf)),
      taken: new Set(namesOf(made)),
      amounts: values,
      weight: seen.length / roots / Math.sqrt(times.get(made.kind) ?? 1),
    };
  });
}

/** "buy silver", "heap 2 take 4" or "choose 15". */
function nameOf({ atoms }: Thing): string {
  const leaves = atoms.filter((atom) => isNaming(atom) && !atom.path.includes('#'));
  const words = leaves.map(({ field, value }) =>
    typeof value === 'number' && field ? `${field} ${value}` : value,
  );
  return words
    .join(' ')
    .replace(':', ' ')
    .replace(/^[^\p{L}]/u, 'choose $&');
}

function wordsOf(rules: readonly Rule[], amounts: readonly Feature[]): string {
  const conditionText = ({ amount, from, above }: Condition) => {
    const subject = subjectOf(amounts[amount]);
    if (/(^| )is |^seat \d/.test(subject)) return above ? subject : `not ${subject}`;
    return `${subject} is ${above ? 'at least' : 'under'} ${Number(from.toPrecision(4))}`;
  };
  let verb = '';
  const phrases = rules.map(({ name, when }, place) => {
    const [first, ...rest] = name.split(' ');
    const phrase =
      first === verb && rest.length > 0
        ? `, else ${rest.join(' ')}`
        : `${place > 0 ? '; ' : ''}${name}`;
    verb = first;
    return when.length > 0 ? `${phrase} if ${when.map(conditionText).join(' and ')}` : phrase;
  });
  return phrases.join('');
}

/** `players.@0.score` is "its own score", and `banked.@1` "the next seat's banked". */
function subjectOf({ measure, rivals }: Feature): string {
  const parts = /^(?:(.*?)\.)?@(\d+)(?:\.| |$)(.*)$/.exec(measure);
  if (!parts) return measure;
  const [, list = '', turn, rest] = parts;
  const what = measure.includes(`@${turn}.`) ? rest : `${list} ${rest}`.trim();
  if (rivals) return `its lead in ${what}`;
  const owner = ['its own', "the next seat's"].at(Number(turn));
  return owner ? `${owner} ${what}` : `the ${what} of the seat ${turn} places on`;
}
