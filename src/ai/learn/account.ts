// Puts a strategy into words, as a list of rules that is fitted to what it was seen to do.
import { Encoder } from './encoder.ts';
import type { Feature, Layout } from './layout.ts';
import type { Sample } from './samples.ts';

const MOST_RULES = 16;
/** Words that explain less of its play than this would mislead. */
const LEAST_FIDELITY = 0.7;
/** A rule must apply to this share of all choices. */
const LEAST_SHARE = 0.002;
/** A condition is worth its words if it mends this share of the rule's mistakes. */
const WORTHWHILE = 0.4;

interface Case {
  /** The names of the rules that could apply here, and of those that the move made agrees with. */
  readonly offered: ReadonlySet<string>;
  readonly taken: ReadonlySet<string>;
  readonly amounts: readonly number[];
}

interface Rule {
  readonly name: string;
  readonly when?: { readonly amount: number; readonly from: number; readonly above: boolean };
}

const holds = ({ name, when }: Rule, { offered, amounts }: Case) =>
  offered.has(name) && (!when || amounts[when.amount] >= when.from === when.above);

export function accountOf(layout: Layout, samples: readonly Sample[]): string {
  if (layout.board)
    return 'It goes by the patterns of cells round each move, which have no short account in words.';
  const amounts = layout.features.filter(({ from }) => from === undefined);
  const cases = casesOf(layout, amounts, samples);
  if (cases.length === 0) return 'It never has a choice to make.';
  const rules: Rule[] = [];
  let [left, explained] = [cases, 0];
  while (rules.length < MOST_RULES) {
    const rule = bestRule(left, Math.max(3, LEAST_SHARE * cases.length));
    if (!rule) break;
    rules.push(rule);
    explained += left.filter((one) => holds(rule, one) && one.taken.has(rule.name)).length;
    left = left.filter((one) => !holds(rule, one));
  }
  const fidelity = explained / cases.length;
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
  return seen.flatMap(({ made, acts, amounts: values }) => {
    if (acts.every((act) => act.hash === made.hash)) return [];
    const namesOf = ({ kind, thing }: typeof made) => {
      const ranks = acts.filter((act) => act.kind === kind).map((act) => act.thing.rank);
      const hasOrder = ranks.length > 1 && !ranks.some(Number.isNaN);
      const verb = /^\p{L}+$/u.test(kind) ? kind : 'take';
      return [
        ...((followed.get(kind) ?? 0) > 0 ? [`${verb} all that it can`] : []),
        ...(hasOrder && thing.rank === Math.min(...ranks) ? [`${verb} the lowest`] : []),
        ...(hasOrder && thing.rank === Math.max(...ranks) ? [`${verb} the highest`] : []),
        thing.label.replace(':', ' '),
      ];
    };
    return {
      offered: new Set(acts.flatMap(namesOf)),
      taken: new Set(namesOf(made)),
      amounts: values,
    };
  });
}

/** The rule that is most surely right about the cases that are left. */
function bestRule(cases: readonly Case[], least: number): Rule | undefined {
  let best: { rule: Rule; merit: number } | undefined;
  for (const name of new Set(cases.flatMap(({ taken }) => [...taken]))) {
    const open = cases.filter(({ offered }) => offered.has(name));
    if (open.filter(({ taken }) => taken.has(name)).length < least) continue;
    const rule = { name, when: bestCondition(name, open) };
    const fired = open.filter((one) => holds(rule, one));
    const right = fired.filter(({ taken }) => taken.has(name)).length;
    // A plain rule is worth a few more mistakes than one with a condition.
    const merit = right / (fired.length + 2) - (rule.when ? 0.03 : 0);
    if (right >= least && merit > (best?.merit ?? 0.4)) best = { rule, merit };
  }
  return best?.rule;
}

function bestCondition(name: string, cases: readonly Case[]): Rule['when'] {
  const right = cases.filter(({ taken }) => taken.has(name)).length;
  const wrong = cases.length - right;
  let best: { when: Rule['when']; errors: number } = {
    when: undefined,
    errors: Math.min((1 - WORTHWHILE) * Math.min(wrong, right), wrong - 12),
  };
  for (let amount = 0; amount < cases[0].amounts.length && wrong > 0.05 * cases.length; amount++) {
    const balance = new Map<number, number>();
    for (const { amounts, taken } of cases) {
      balance.set(
        amounts[amount],
        (balance.get(amounts[amount]) ?? 0) + (taken.has(name) ? 1 : -1),
      );
    }
    // The errors of "at least this much", as the threshold rises.
    let errors = wrong;
    for (const [from, net] of [...balance].sort(([a], [b]) => a - b)) {
      const above = errors < cases.length - errors;
      const fewer = Math.min(errors, cases.length - errors);
      if (fewer < best.errors) best = { when: { amount, from, above }, errors: fewer };
      errors += net;
    }
  }
  return best.when;
}

function wordsOf(rules: readonly Rule[], amounts: readonly Feature[]): string {
  let verb = '';
  const phrases = rules.map(({ name, when }, place) => {
    const [first, ...rest] = name.split(' ');
    const phrase =
      first === verb && rest.length > 0
        ? `, else ${rest.join(' ')}`
        : `${place > 0 ? '; ' : ''}${name}`;
    verb = first;
    if (!when) return phrase;
    const subject = subjectOf(amounts[when.amount]);
    if (/(^| )is |^seat \d/.test(subject))
      return `${phrase} ${when.above ? 'if' : 'unless'} ${subject}`;
    return `${phrase} if ${subject} is ${when.above ? 'at least' : 'under'} ${Number(when.from.toPrecision(4))}`;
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
  const owner = ['its own', "the next seat's"].at(Number(turn)) ?? `the seat ${turn} places on:`;
  return `${owner} ${what}`;
}
