// Every kind of report, on the coin game. Each function gives the findings for one seed.
import { ladder, simulate, sweep, tune } from '../../src/lab/index.ts';
import { rulesOfOptions, type Playtest } from '../../src/lab/playtests/playtest.ts';
import { playtestReport } from '../../src/lab/playtests/playtest-report.ts';
import { ladderReport, tuneReport } from '../../src/lab/reports/study-reports.ts';
import { sweepReport } from '../../src/lab/reports/sweep-report.ts';
import { compare } from '../../src/lab/studies/compare.ts';
import { coin, coinPlan, pool, type Shape } from './coin.ts';

export type Study = (seed: string) => Promise<readonly string[]>;

/** The words with which a report claims that something is so. */
export const CLAIM =
  /beats|has an? (dis)?advantage|scores more than|(Winn|[Ll]os)ing goes with|more than noise|, a gap of|for people, and|is missed/;

const runOf = (shape: Shape, games: number, seed: string, bots = 1) =>
  simulate(coin, coinPlan(shape, games, seed, bots), { pool });

export const simulation =
  (shape: Shape, games: number, bots = 1): Study =>
  async (seed) =>
    (await runOf(shape, games, seed, bots)).result.findings;

export const comparison =
  (shape: Shape, change: Shape, games: number, others = games): Study =>
  async (seed) => {
    const second = await runOf({ ...shape, ...change }, others, seed);
    return (await compare(coin, await runOf(shape, games, seed), second)).findings;
  };

export const sweeping =
  (shape: Shape, key: string, values: unknown[], games: number, metrics?: string[]): Study =>
  async (seed) => {
    const plan = coinPlan(shape, games, seed);
    const found = await sweep(coin, plan, [{ key, values }], { pool });
    return sweepReport(coin, plan, found, metrics).findings;
  };

export const rating =
  (shape: Shape, games: number, bots: number): Study =>
  async (seed) => {
    const plan = coinPlan(shape, games, seed, bots);
    return ladderReport(coin, plan, await ladder(coin, plan, { pool })).findings;
  };

export const tuning =
  (shape: Shape, games: number): Study =>
  async (seed) => {
    const plan = coinPlan(shape, games, seed);
    const target = { metric: 'seat0', value: 0.5 };
    const found = await tune(coin, plan, [{ key: 'salt', values: [0, 1] }], target, { pool });
    return tuneReport(coin, plan, found).findings;
  };

/** People play under the run's rules, but with the luck of `theirs`. */
export const playtesting =
  (shape: Shape, games: number, theirs: Shape = {}): Study =>
  async (seed) => {
    const run = await runOf(shape, 200, seed);
    const rules = rulesOfOptions(coin, run.plan.options, 1);
    const { records } = await runOf({ ...shape, ...theirs }, games, `${seed}/people`);
    const log = records.map(({ index, reason, length, scores, statistics }): Playtest => ({
      ...{ id: `${index}`, game: coin.id, source: 'paper', rules, reason, length, moments: [] },
      seats: scores.map((score, seat) => ({ human: true, score, statistics: statistics[seat] })),
    }));
    return playtestReport(coin, log, run).findings;
  };

/** In these nothing makes any difference, so every claim is false. */
export const NULL_CASES: Readonly<Record<string, Study>> = {
  'one bot': simulation({}, 200),
  'two bots, 10 games': simulation({}, 10, 2),
  'two bots': simulation({}, 60, 2),
  'three bots': simulation({}, 120, 3),
  'six bots': simulation({}, 240, 6),
  'six bots at five seats': simulation({ seats: 5 }, 120, 6),
  'two bots at three seats': simulation({ seats: 3 }, 100, 2),
  'three solo bots': simulation({ seats: 1, winners: 'all' }, 120, 3),
  'a power that exactly one seat uses': simulation({ cards: 1, lone: true, useRate: 1 }, 200),
  'twenty such powers at six seats': simulation({ seats: 6, cards: 20, lone: true }, 100),
  'twenty rare cards': simulation({ cards: 20, useRate: 0.03 }, 100),
  'mostly draws': simulation({ draws: 0.8, cards: 3 }, 200, 2),
  partners: simulation({ seats: 4, winners: 'partners', cards: 3 }, 100, 2),
  'one team': simulation({ seats: 3, winners: 'all', cards: 5 }, 100, 2),
  'seats that each win alone': simulation({ seats: 4, winners: 'each', cards: 3 }, 100, 3),
  'matchups, bots and cards': simulation({ decks: 4, cards: 5 }, 144, 3),
  'compare, other luck': comparison({ seats: 4, cards: 2 }, { salt: 1 }, 60),
  'compare, mirrored luck': comparison({}, { mirror: true }, 100),
  'compare, unequal runs': comparison({}, { mirror: true }, 100, 120),
  'sweep, five cells': sweeping({}, 'salt', [0, 1, 2, 3, 4], 40),
  'sweep, mirrored luck': sweeping({}, 'mirror', [false, true], 100, ['seat0']),
  'sweep, a number that seats share': sweeping({ seats: 4 }, 'salt', [0, 1], 50, ['rounds']),
  'ladder of four': rating({}, 40, 4),
  'ladder at three seats': rating({ seats: 3 }, 100, 2),
  tune: tuning({}, 240),
  'six games by people': playtesting({ seats: 4, cards: 3 }, 6),
  'forty games by people': playtesting({ cards: 3 }, 40),
};

/** The share of so many seeded reports that hold such words. */
export async function rateOf(study: Study, reports: number, words = CLAIM): Promise<number> {
  let count = 0;
  for (let seed = 0; seed < reports; seed++)
    count += Number((await study(`${seed}`)).some((finding) => words.test(finding)));
  return count / reports;
}
