// What each choice is worth, by experiment.
import { groupedBy } from '../../grouped-by.ts';
import { listed } from '../../statistics/figures.ts';
import { MARGIN, points, strict } from '../contest.ts';
import type { Notebook } from '../notebook.ts';
import type { Studio } from '../studio.ts';

import { adaptTo } from './adapting.ts';
import type { Cast } from './cast.ts';
import { choiceFindings, overview } from './choice-findings.ts';
import { Experiment } from './experiment.ts';
import { runExperiments } from './restricted-play.ts';
import { Knobs } from './knobs.ts';
import type { Doubts } from './trust.ts';
import { Judge } from './verdicts.ts';

const MOST_RECHECKED = 12;

export async function reviewChoices(
  studio: Studio,
  cast: Cast,

  {
    notebook,
    doubts,
    progress,
  }: { notebook: Notebook; doubts: Doubts; progress: (share: number) => void },
): Promise<Judge> {
  const { catalogue } = cast;
  const { choices, twins, circles } = catalogue;
  const groups = groupedBy([...choices.keys()], (place) => twins[place]);
  const knobs = new Knobs(studio, choices);
  const all = [...groups.values()].flatMap((places) => {
    const sides = knobs.sidesOf(choices[places[0]]);
    return (sides.length > 0 ? sides : [undefined]).map(
      (side) =>
        new Experiment(
          places.map((at) => (side ? { ...choices[at], side } : choices[at])),
          circles[places[0]],
        ),
    );
  });
  const judge = new Judge(studio, all, knobs);
  await runExperiments(studio, all, {
    name: 'choices',
    bot: cast.main,
    allowance: studio.purse.allowance('choices'),
    afterRound(share) {
      notebook.choices = judge.rows;
      notebook.write('choices', [overview(studio, judge, catalogue, true)], { isDraft: true });
      progress(0.7 * share);
    },
  });
  if (cast.canRelearn) await adaptTo(studio, cast, all);
  notebook.choices = judge.rows;
  progress(0.9);
  const firm = await secondOpinion(studio, cast, judge);
  doubts.sentences.push(...misjudged(studio, judge));
  notebook.write('choices', await choiceFindings(studio, { cast, judge, catalogue, firm }));
  return judge;
}

/** The verdicts that another bot bears out. */
async function secondOpinion(studio: Studio, cast: Cast, judge: Judge): Promise<Set<Experiment>> {
  const among = (...verdicts: string[]) =>
    judge.all.filter((one) => judge.isDesigned(one) && verdicts.includes(judge.verdictOf(one)));
  const [high, low] = [among('too-strong', 'must-have'), among('trap', 'dead')];
  if (cast.main.style.bot.kind === 'solver') return new Set([...high, ...low]);
  // A script never takes what its author left out, and a far weaker learner can't speak for it.
  if (cast.beatenBy || (cast.main.style.bot.kind === 'game' && !cast.canRelearn)) return new Set();
  const allowance = studio.purse.allowance('secondOpinion') / 2;
  const recheck = async (
    some: Experiment[],
    only: 'ban' | 'force',
    size: (one: Experiment) => number,
  ) => {
    const firsts = some.sort((a, b) => size(b) - size(a)).slice(0, MOST_RECHECKED);
    const seconds = firsts.map(({ twins }) => new Experiment(twins));
    await runExperiments(studio, seconds, {
      name: `second-${only}`,
      bot: cast.second,
      allowance,
      only: only === 'ban' ? only : 'both',
    });
    return firsts.filter((first, at) => {
      const second = seconds[at];
      return (
        size(second) > size(first) / 2 &&
        (only === 'ban' || second.worth.low < second.forced.mean / 10)
      );
    });
  };
  const agreed = await Promise.all([
    recheck(high, 'ban', ({ worth }) => worth.mean),
    recheck(low, 'force', ({ forced }) => forced.mean),
  ]);
  return new Set(agreed.flat());
}

/** A ban or an order that helps shows where the bot plays badly. */
function misjudged({ scale }: Studio, { all, knobs }: Judge): string[] {
  const helps = (loss: Experiment['forced']) =>
    loss.count > 0 && strict(loss, all.length).high < 0 && loss.mean < -MARGIN * scale * 0.5;
  const gain = ({ mean, low, high }: Experiment['forced']) =>
    points({ mean: -mean, low: -high, high: -low });
  const errors = all.flatMap(({ choice, banned, forced }) => [
    ...(helps(banned) ? [`${gain(banned)} by never taking ${knobs.titleOf(choice)}`] : []),
    ...(helps(forced) ? [`${gain(forced)} by always taking ${knobs.titleOf(choice)}`] : []),
  ]);
  return errors.length > 0
    ? [`The bot misjudges some choices: it would gain ${listed(errors, 3)}.`]
    : [];
}
