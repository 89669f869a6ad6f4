// Searches for the simplest strategies that do well: a few choices in order of preference, and no other thought.
import { Contest, MARGIN } from '../contest.ts';
import type { Contender, Studio } from '../studio.ts';

import { isPass, nameOf, type Choice } from '../table/wording.ts';
import type { Cast } from './cast.ts';
import type { Experiment } from './experiment.ts';
import type { Judge } from './verdicts.ts';

export interface Strategy extends Contender {
  /** What it does, as a clause. */
  readonly words: string;
  /** For a script or a leaning, the choices that it is built on. */
  readonly prefers: readonly Choice[];
}

const LIST_SIZES = [5, 9, 14];
const MOST = { tried: 8, singles: 4, few: 6, leanings: 3, steps: 3 };

export async function findStrategies(
  studio: Studio,
  { learned, main, scripts, catalogue: { routine } }: Cast,
  { judge, allowance }: { judge: Judge; allowance: number },
): Promise<Strategy[]> {
  // The parts of a mix are each worth little, just because the others can stand in.
  const mixed = main.style.mix?.flatMap(({ force }) => force ?? []) ?? [];
  const merit = ({ choice, worth, usage }: Experiment) =>
    worth.mean + 0.05 * usage.taken + Number(mixed.includes(choice));
  const choices = judge.all
    .filter(({ choice, usage }) => usage.offered > 0.2 && !isPass(choice))
    .sort((a, b) => merit(b) - merit(a))
    .map(({ choice }) => (choice.side ? { ...choice, side: undefined } : choice))
    .filter((choice, at, all) => all.findIndex((other) => nameOf(other) === nameOf(choice)) === at)
    .slice(0, MOST.tried);
  const script = (prefers: readonly Choice[]): Strategy => {
    const order = prefers.map((choice) => `“${nameOf(choice)}”`).join(', else ');
    return {
      title: prefers.map(nameOf).join(' › '),
      words: `always ${order}${prefers.length > 1 ? ', and otherwise anything' : ''}`,
      style: { ...learned.style, script: { prefers, routine } },
      ...{ cost: learned.cost, prefers },
    };
  };
  const leaning = (force: Choice): Strategy => ({
    title: `${nameOf(force)}, then well`,
    words: `“${nameOf(force)}” at every chance, and otherwise good play`,
    style: { ...main.style, force },
    ...{ cost: main.cost, prefers: [force] },
  });
  const each = allowance / Math.max(1, choices.length * (MOST.steps + 1));
  const ranked = async (all: readonly Strategy[]) => {
    const trials = await Promise.all(
      all.map((one) =>
        new Contest(studio, one, main).play('scripts', each, { near: 0.05, most: 1500 }),
      ),
    );
    return all
      .map((one, at) => ({ one, lead: trials[at].lead.mean }))
      .sort((a, b) => b.lead - a.lead);
  };
  const singles = await ranked(choices.map((choice) => script([choice])));
  const gain = MARGIN * studio.scale;
  let best = singles.at(0);
  // Each further step must earn its words.
  for (let step = 1; best && step < MOST.steps && best.lead < -gain / 2; step++) {
    const { prefers } = best.one;
    const others = choices.filter((choice) => !prefers.includes(choice));
    const longer = others.flatMap((choice) => [
      script([...prefers, choice]),
      ...(choices.length <= MOST.singles ? [script([choice, ...prefers])] : []),
    ]);
    const next = (await ranked(longer)).at(0);
    if (!next || next.lead < best.lead + gain / 2) break;
    best = next;
  }
  const list = (await ranked(shoppingLists(judge, learned, routine)))
    .filter(({ lead }, _, [top]) => lead > Math.max(top.lead - gain, (best?.lead ?? -1) + gain))
    .sort((a, b) => a.one.prefers.length - b.one.prefers.length)
    .slice(0, 1);
  const leadOf = ({ prefers }: Strategy) =>
    singles.find(({ one }) => one.prefers[0] === prefers[0])?.lead ?? 0;
  const leanings = (
    await ranked(choices.slice(0, Math.max(MOST.leanings, mixed.length + 1)).map(leaning))
  ).filter(({ one, lead }) => lead > leadOf(one) + 1.5 * gain);
  const own = scripts
    .slice(-2)
    .map((bot) => ({ ...bot, words: bot.title, title: bot.style.bot.name, prefers: [] }));
  const kept =
    list.length > 0 && singles.length > MOST.few
      ? singles.filter(({ one }) => mixed.includes(one.prefers[0]))
      : singles.length <= MOST.few
        ? singles
        : singles.filter(({ one }, at) => at < MOST.singles || mixed.includes(one.prefers[0]));
  const found = [...list, ...(best ? [best] : []), ...kept, ...leanings].map(({ one }) => one);
  return [...new Set(found), ...own.filter(({ style }) => style !== main.style)];
}

/** Where there is much to choose from: the choices that are missed most for each use, and nothing else. */
function shoppingLists(
  { all }: Judge,
  { style, cost }: Contender,
  routine: readonly string[],
): Strategy[] {
  const merit = ({ worth, usage }: Experiment) => worth.low / Math.max(0.2, usage.times);
  const choices = all
    .filter(({ choice, worth }) => worth.low > 0 && choice.family !== '' && !choice.side)
    .sort((a, b) => merit(b) - merit(a));
  const sizes = new Set(LIST_SIZES.map((size) => Math.min(size, choices.length)));
  return [...sizes]
    .filter((size) => size > MOST.steps)
    .map((size) => {
      const prefers = choices.slice(0, size).flatMap(({ twins }) => twins);
      const names = prefers.map((choice, at) =>
        choice.family === prefers[at - 1]?.family
          ? nameOf(choice).slice(choice.family.length + 1)
          : nameOf(choice),
      );
      return {
        title: `a list of ${prefers.length}`,
        words: `the first that it can of “${names.join(', ')}”`,
        style: { ...style, script: { prefers, routine, isPicky: true } },
        ...{ cost, prefers },
      };
    });
}
