// A ban costs less once a player has found another way. So where it costs much, the player learns anew.
import { parseBot } from '../../../ai/bots.ts';
import { Lead } from '../../statistics/lead.ts';
import { inLooks, strict } from '../contest.ts';
import type { Contender, Role, Studio } from '../studio.ts';
import type { Style } from '../table/player.ts';
import { nameOf, type Choice } from '../table/wording.ts';
import type { Cast } from './cast.ts';
import type { Experiment } from './experiment.ts';

/** A smaller loss than this leaves little for adapting to win back. */
const WORTH_ADAPTING = 0.03;
const GAMES = { least: 700, most: 12_000, measured: 8000 };
const MOST_ADAPTED = 12;

/** A player who has learned to play against these others, perhaps under a ban. */
export async function trainAgainst(
  studio: Studio,
  others: Contender,
  allowance: number,
  ban?: Choice,
): Promise<Contender> {
  const cost = studio.strategy ? studio.costOf(studio.strategy) : others.cost;
  const games = studio.gamesFor(allowance, learningCost(studio, others), GAMES.most);
  const name = `adapt/${ban ? nameOf(ban) : others.title}`;
  const { strategy } = await studio.ask({ kind: 'adapt', ban, others: others.style, games }, name);
  const bot = { ...parseBot(studio.game, 'learned'), strategy };
  return { title: 'a player who has studied it', style: { bot, ban }, cost };
}

const learningCost = (studio: Studio, others: Contender) =>
  (studio.strategy ? studio.costOf(studio.strategy, true) : 0) + others.cost / 2;

/** What one style scores more than another in the same deals, against the same others. */
async function gapBetween(
  studio: Studio,
  [first, second]: readonly Style[],
  about: { others: Contender; name: string; allowance: number; counts?: (role: Role) => boolean },
) {
  const { name, counts = () => true } = about;
  const others = studio.teams > 1 ? about.others.style : undefined;
  const gap = new Lead();
  const most = studio.gamesFor(about.allowance, 2 * about.others.cost, GAMES.measured);
  await inLooks(studio, most, async (from, to) => {
    const [ours, theirs] = await Promise.all(
      [first, second].map((subject) =>
        studio.play({ kind: 'bout', subject, others }, name, from, to),
      ),
    );
    ours.slice(0, theirs.length).forEach(({ index, statistics }, at) => {
      if (counts(studio.roleOf(index))) gap.add(statistics[0].own - theirs[at].statistics[0].own);
    });
    const { mean, low, high } = gap.measured;
    return (high - low) / 2 < Math.max(0.008 * studio.scale, 0.1 * Math.abs(mean));
  });
  return gap.measured;
}

export async function adaptTo(studio: Studio, { main }: Cast, all: readonly Experiment[]) {
  const allowance = studio.purse.allowance('adapting');
  const isExact = main.style.bot.kind === 'solver';
  const affordable = Math.floor(allowance / 2 / (GAMES.least * learningCost(studio, main))) - 1;
  const dearest = all
    .filter(({ banned }) => banned.low > WORTH_ADAPTING * studio.scale)
    .sort((a, b) => b.banned.mean - a.banned.mean)
    .slice(0, isExact ? MOST_ADAPTED : Math.max(1, Math.min(MOST_ADAPTED, affordable)));
  if (dearest.length === 0) return;
  const each = allowance / (dearest.length + 1);
  // Studying the others pays even with no ban, and must not be taken for a way round it.
  const reference = async () => {
    if (isExact) return main.style;
    const { style } = await trainAgainst(studio, main, each / 2);
    const about = { others: main, name: 'study', allowance: each / 2 };
    return strict(await gapBetween(studio, [style, main.style], about)).low > 0
      ? style
      : main.style;
  };
  const adapted = async ({ choice: ban }: Experiment): Promise<Style> =>
    isExact
      ? { ...main.style, ban, knowsBan: true }
      : (await trainAgainst(studio, main, each / 2, ban)).style;
  const [free, ...styles] = await Promise.all([reference(), ...dearest.map(adapted)]);
  const measure = async (experiment: Experiment, at: number) => {
    const about = { others: main, counts: (role: Role) => experiment.isOpenTo(role) };
    const pair = [free, styles[at]];
    const trial = await gapBetween(studio, pair, { ...about, name: 'trial', allowance: each / 4 });
    if (trial.high >= experiment.banned.mean) return;
    // The trial chose it, so other deals must measure it.
    experiment.relearned = await gapBetween(studio, pair, {
      ...about,
      name: 'adapted',
      allowance: each / 2,
    });
  };
  await Promise.all(dearest.map(measure));
}
