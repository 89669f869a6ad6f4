// Finds the best bot that the budget can afford many games of, and those that can check on it.
import { ownPresets, parseBot } from '../../../ai/bots.ts';
import { suitsPuzzleBot } from '../../../ai/exact/puzzles/puzzle-bot.ts';
import { formatStrategy, type Strategy } from '../../../ai/learn/strategy.ts';
import { InputError, RulesError } from '../../../engine/errors.ts';
import { Moments } from '../../statistics/moments.ts';
import { Contest, isDecided, MARGIN } from '../contest.ts';
import { USUAL_BUDGET } from '../purse.ts';
import type { Contender, Studio } from '../studio.ts';
import type { Catalogue } from '../table/census.ts';
import { RANDOM } from '../table/table.ts';
import type { Solution } from '../table/solve.ts';
import { unexploitable } from './mixing.ts';

export interface Cast {
  /** Plays the experiments. */
  readonly main: Contender;
  readonly learned: Contender;
  /** Came by its play in another way, so it doesn't share the main bot's habits. */
  readonly second: Contender;
  readonly random: Contender;
  /** The deepest search that a few games can be had of. */
  readonly search?: Contender;
  /** The game's own bots that are cheap. */
  readonly scripts: readonly Contender[];
  readonly solution?: Solution;
  readonly catalogue: Catalogue;
  /** False if the learner is so far behind the main bot that it could find no better way round a ban. */
  readonly canRelearn: boolean;
  /** Each other bot against the main one. */
  readonly trials: readonly Contest[];
  /** The trial of a bot that is clearly better than the main one, but too dear to take its place. */
  readonly beatenBy?: Contest;
}

/** States that the solver may list, at the usual budget. */
const STATES = 200_000;
/** A game that is solved in so few moves can be solved again under each ban. */
const TINY = 150_000;
/** The main bot must be cheap enough for the whole budget to buy so many games. */
const GAMES = { main: 9000, search: 900 };
const SEARCHES = [3000, 1000, 300, 100, 30, 10];
const MOST_OWN = 3;
const SLOW = { milliseconds: 200, times: 20 };
const CENSUS = { least: 12, usual: 90, most: 600, share: 0.2, overspending: 6 };
/** Search is this much cheaper than it is reckoned, with plain rules and with `fast` ones. */
const SEARCH_COST = { plain: 0.6, fast: 0.12 };

export const learnedBot = (studio: Studio, strategy: Strategy, title: string): Contender => ({
  title,
  style: { bot: { ...parseBot(studio.game, 'learned'), strategy: formatStrategy(strategy) } },
  cost: studio.costOf(strategy),
});

export async function solveIfSmall(studio: Studio): Promise<Solution | undefined> {
  if (studio.sets.length > 1) return undefined;
  const size = Math.min(8, Math.max(0.1, studio.purse.seconds / USUAL_BUDGET));
  const states = Math.round((STATES * size) / studio.slowness ** 3);
  return (await studio.ask({ kind: 'solve', states }, 'solve')).solution;
}

export async function castOf(studio: Studio, say: (stage: string) => void): Promise<Cast> {
  const { purse, game } = studio;
  say('Trying to solve it');
  const solution = await solveIfSmall(studio);
  say('Learning');
  const size = purse.seconds / USUAL_BUDGET;
  const strategy = await studio.learn('learn', purse.allowance('learning'), size / 2);
  studio.adopt(strategy);
  say('Learning again, to compare');
  const again = await studio.learn('again', purse.allowance('secondLearning'), size / 6);
  const style = { bot: parseBot(game, 'learned') };
  const learned = { title: 'the learned strategy', style, cost: studio.costOf(strategy) };
  const lesser = learnedBot(studio, again, 'a strategy from a third as much learning');
  const random = { title: 'random play', style: { bot: RANDOM }, cost: studio.leastCost };
  studio.scale = await scaleOf(studio, learned);

  say('Trying other bots');
  const limit = (games: number) => (purse.seconds * 1e9) / games;
  const own = await ownBots(studio, limit(GAMES.search));
  const searches = searchBots(studio, strategy, limit(GAMES.search));
  const cheap = searchBots(studio, strategy, limit(GAMES.main));
  const solver = solverBot(studio, solution, learned.cost);
  const rivals = [lesser, ...own, ...cheap, ...searches, ...solver].filter(
    ({ title }, place, all) => all.findIndex((other) => other.title === title) === place,
  );
  const allowance = purse.allowance('challengers') / rivals.length;
  const tryAll = (all: readonly Contender[], against: Contender, name: string) =>
    Promise.all(
      all.map((rival) =>
        new Contest(studio, rival, against).play(name, allowance, {
          near: 0.04,
          isClear: (trial) => isDecided(trial) || trial.lead.high < -2 * MARGIN * studio.scale,
        }),
      ),
    );
  const first = await tryAll(rivals, learned, 'challenge');
  // Neither taking a bot that only seemed better, nor doubting one that didn't deserve it, makes a false finding.
  const isBetter = ({ lead }: Contest) => lead.low > 0.2 * MARGIN * studio.scale;
  const winners = first
    .filter(
      (trial) => isBetter(trial) && trial.subject.cost <= Math.max(limit(GAMES.main), learned.cost),
    )
    .sort((a, b) => b.lead.low - a.lead.low);
  const exact =
    solution && solution.work <= TINY * Math.min(1, 4 * size) ? solver.at(0) : undefined;
  const best = exact ?? winners.at(0)?.subject ?? learned;
  const catalogue = await catalogueOf(studio, learned);
  const main = exact ?? (await unexploitable(studio, best, catalogue.choices));
  const others = [learned, ...rivals].filter((rival) => rival !== best);
  const trials = main === learned ? first : await tryAll(others, main, 'rechallenge');
  const isCheap = ({ cost }: Contender) => cost <= 2 * Math.max(main.cost, learned.cost);
  const runnerUp = trials
    .filter(({ subject }) => isCheap(subject) && (best !== learned || subject === lesser))
    .sort((a, b) => b.lead.mean - a.lead.mean);
  const beatenBy = trials
    .filter((trial) => isBetter(trial) && trial.lead.mean > 2 * MARGIN * studio.scale)
    .sort((a, b) => b.lead.low - a.lead.low)
    .at(0);
  return {
    ...{ main, learned, random, solution, catalogue, trials, beatenBy },
    canRelearn:
      best === learned || best === exact || trials[0].lead.mean > -4 * MARGIN * studio.scale,
    second: runnerUp.at(0)?.subject ?? lesser,
    search: beatenBy?.subject ?? solver.at(0) ?? searches.at(0),
    scripts: own.filter(({ cost }) => cost <= learned.cost),
  };
}

async function catalogueOf(studio: Studio, { style, cost }: Contender): Promise<Catalogue> {
  const affordable = (CENSUS.share * studio.purse.allowance('mixing')) / cost;
  const least = Math.min(CENSUS.usual, Math.max(CENSUS.least, CENSUS.overspending * affordable));
  const games = Math.round(Math.max(least, Math.min(CENSUS.most, affordable)));
  const styles = [style, { ...style, slips: 0.15 }, { bot: RANDOM }];
  const { catalogue } = await studio.ask({ kind: 'census', styles, games }, 'census');
  return catalogue ?? { choices: [], leftOut: 0, twins: [], circles: [], routine: [], names: [] };
}

async function scaleOf(studio: Studio, { style }: Contender): Promise<number> {
  const { random, seating } = studio;
  const played = await studio.play({ kind: 'bout', subject: style }, 'scale', 0, random.length);
  const scores = new Moments();
  for (const record of [...random, ...played])
    for (const [seat] of seating.teams) scores.add(record.scores[seat]);
  const { deviation } = scores.estimate('amount');
  // Coarse, so that luck seldom moves it.
  return deviation === 0 ? 1 : Math.min(1, Math.max(0.1, Math.ceil(10 * deviation) / 5));
}

const searchCost = ({ rules, slowness }: Studio) =>
  // The kit's samples and views cost far more than its moves.
  slowness ** 4 *
  (rules.fast?.playout || rules.fast?.randomMove ? SEARCH_COST.fast : SEARCH_COST.plain);

/** The largest guided and plain searches within a cost. */
function searchBots(studio: Studio, { pace }: Strategy, most: number): Contender[] {
  const { costs, game, slowness } = studio;
  if (suitsPuzzleBot(studio.rules)) return [];
  const plain = (size: number) => costs.ofSearch(size) * searchCost(studio);
  const kinds = [
    ['learned', (size: number) => plain(size) + costs.ofGuidedSearch(size, pace) * slowness ** 2],
    ['mcts', plain],
  ] as const;
  return kinds.flatMap(([kind, costOf]) => {
    const size = SEARCHES.find((one) => costOf(one) <= most);
    if (size === undefined) return [];
    const name = `${kind}:${size}`;
    return {
      title: `the search ${name}`,
      style: { bot: parseBot(game, name) },
      cost: costOf(size),
    };
  });
}

function solverBot(studio: Studio, solution: Solution | undefined, cost: number): Contender[] {
  const isPuzzle = suitsPuzzleBot(studio.rules);
  if (!solution && !isPuzzle) return [];
  const style = { bot: parseBot(studio.game, 'solver') };
  // A puzzle's bot solves each game anew.
  const states = solution?.states ?? STATES;
  return [{ title: 'the solver', style, cost: cost + (isPuzzle ? 5000 * states : 0) }];
}

/** The last of the game's own bots that are affordable. They are meant to be listed weakest first. */
async function ownBots(studio: Studio, most: number): Promise<Contender[]> {
  const { room, costs, game } = studio;
  const iteration = (costs.ofIterations(1) - costs.ofIterations(0)) * searchCost(studio);
  const found: Contender[] = [];
  for (const name of ownPresets(game)) {
    const bot = parseBot(game, name);
    try {
      const lesson = { kind: 'audition', mostIterations: most / iteration } as const;
      const hear = async () =>
        (await room.take(lesson, { bots: [bot] })) ?? { milliseconds: 0, iterations: 0 };
      const { iterations = 0, milliseconds } = await hear();
      if (iterations * iteration > most) break;
      const reckoned = 4 * studio.leastCost + iterations * iteration;
      // Only the clock can tell the cost of a bot that thinks in a way of its own. Code starts slowly, so it is heard twice.
      const isSlow = (time: number) => time > SLOW.milliseconds + (SLOW.times * reckoned) / 1e6;
      const time = isSlow(milliseconds) ? Math.min(milliseconds, (await hear()).milliseconds) : 0;
      const cost = isSlow(time) ? time * 1e6 : reckoned;
      if (isSlow(time) && cost > most) break;
      studio.purse.wasHurried ||= isSlow(time);
      found.push({ title: `the bot ${name}`, style: { bot }, cost });
    } catch (error) {
      if (!(error instanceof RulesError || error instanceof InputError)) throw error;
      room.control.note?.(`The bot ${name} could not play: ${error.message}`);
    }
  }
  return found.slice(-MOST_OWN);
}
