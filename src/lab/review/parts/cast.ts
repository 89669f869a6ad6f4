// Finds the best bot that the budget can afford many games of, and those that can check on it.
import { parseBot } from '../../../ai/bots.ts';
import { formatStrategy, type Strategy } from '../../../ai/learn/strategy.ts';
import { Moments } from '../../statistics/moments.ts';
import { Contest, isDecided, MARGIN, strict } from '../contest.ts';
import { USUAL_BUDGET } from '../purse.ts';
import type { Contender, Studio } from '../studio.ts';
import type { Catalogue } from '../table/census.ts';
import { RANDOM } from '../table/table.ts';
import type { Solution } from '../table/solve.ts';
import { unexploitable } from './mixing.ts';
import { STATES, searchBots, solverBot, ownBots } from './rivals.ts';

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

/** A game that is solved in so few moves can be solved again under each ban. */
const TINY = 150_000;
/** The main bot must be cheap enough for the whole budget to buy so many games. */
const GAMES = { main: 9000, search: 900 };
const CENSUS = { least: 12, usual: 90, most: 600, share: 0.2, overspending: 6 };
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
  // Taking a bot that only seemed better makes no false finding, so the usual bounds will do.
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
  const isFarBetter = (trial: Contest) =>
    isBetter(trial) && trial.lead.mean > 2 * MARGIN * studio.scale;
  const seeming = exact
    ? undefined
    : trials
        .filter(isFarBetter)
        .sort((a, b) => b.lead.low - a.lead.low)
        .at(0);
  // A dear bot has few games, so it may have had luck.
  const retrial =
    seeming && strict(seeming.lead).low <= 0
      ? await new Contest(studio, seeming.subject, main).play('retrial', purse.allowance('doubt'), {
          isClear: isDecided,
        })
      : seeming;
  const beatenBy = retrial && isFarBetter(retrial) ? retrial : undefined;
  return {
    ...{ main, learned, random, solution, catalogue, beatenBy },
    trials: trials.map((trial) => (trial === seeming && retrial ? retrial : trial)),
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
