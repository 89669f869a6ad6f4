// Runs on the same seeds share their luck, or mirror it, so they are compared game by game.
import { z } from 'zod';
import type { Game } from '../../engine/game.ts';
import { metricIn, type Metric, type Result } from '../result.ts';
import type { Run } from '../run.ts';
import { leadOf } from '../statistics/lead.ts';
import { Metrics, scaleOf } from '../statistics/metrics.ts';
import { studentBounds } from '../statistics/moments.ts';

/** The kept games stand for all of a longer run only if so many of their pairs differ. */
const FEWEST_DIFFERING = 30;

export const gapSchema = z.object({
  count: z.number(),
  mean: z.number(),
  low: z.number(),
  high: z.number(),
});

export type Gap = z.infer<typeof gapSchema>;

/** By game: the sum and the count of a metric's values. */
class Series extends Map<number, { sum: number; count: number }> {}

/** A metric whose count is of games, where the result's may be of seats. */
export function inGames(result: Result, key: string): Metric | undefined {
  const metric = metricIn(result, key);
  return metric && { ...metric, count: Math.min(metric.count, result.games) };
}

/** For runs that share seeds, but can't be paired as they differ in length. */
export function worstCorrelation(games: number, others: number): number {
  return games === others ? 0 : -Math.sqrt(Math.min(games, others) / Math.max(games, others));
}

export class PairedRun {
  private readonly series = new Map<string, Series>();

  constructor(
    game: Game,
    private readonly run: Run,
  ) {
    const metrics = new Metrics(game, run.plan);
    for (const record of run.records) {
      metrics.measure(record, (key, value) => {
        const series = this.series.get(key) ?? new Series();
        const { sum, count } = series.get(record.index) ?? { sum: 0, count: 0 };
        this.series.set(key, series.set(record.index, { sum: sum + value, count: count + 1 }));
      });
    }
  }

  measured(key: string): Metric | undefined {
    return inGames(this.run.result, key);
  }

  /** The other run's metric less this one's, if each pair of games measured it alike. */
  gapTo(other: PairedRun, key: string): Gap | undefined {
    const { result, records } = this.run;
    const [was, now] = [this.measured(key), other.measured(key)];
    const isAlike =
      result.games === other.run.result.games && records.length === other.run.records.length;
    const kept = isAlike && this.differences(other, key);
    if (!was || !now || !kept) return undefined;
    if (records.length < result.games && kept.differing < FEWEST_DIFFERING) return undefined;
    const mean = now.mean - was.mean;
    const count = Math.round((kept.pairs * result.games) / records.length);
    const spread = (Math.max(0, kept.squares - kept.sum ** 2 / kept.pairs) * count) / kept.pairs;
    return scaleOf(key) === 'share'
      ? leadOf(count, mean, spread + count * mean ** 2)
      : { count, mean, ...studentBounds(count, mean, spread) };
  }

  private differences(other: PairedRun, key: string) {
    const [was, now] = [this, other].map(({ series }) => series.get(key) ?? new Series());
    // An ending is listed only for its own games, and is 0 in the others.
    const isEnding = key.startsWith('reasons.');
    const absent = { sum: 0, count: Number(isEnding) };
    const games = new Set([...was.keys(), ...now.keys()]);
    const total = { sum: 0, squares: 0, differing: 0, values: 0 };
    for (const index of games) {
      const [old, changed] = [was.get(index) ?? absent, now.get(index) ?? absent];
      if (old.count !== changed.count) return undefined;
      total.sum += changed.sum - old.sum;
      total.squares += (changed.sum - old.sum) ** 2;
      total.differing += Number(changed.sum !== old.sum);
      total.values += old.count;
    }
    if (games.size === 0) return undefined;
    const size = total.values / games.size;
    return {
      pairs: isEnding ? this.run.records.length : games.size,
      sum: total.sum / size,
      squares: total.squares / size ** 2,
      differing: total.differing,
    };
  }
}

/** The places of the results in which a metric is lowest and highest. There may be fewer than two. */
export function extremesOf(results: readonly Result[], key: string): number[] {
  const places = results
    .flatMap(({ metrics }, place) => {
      const mean = Object.hasOwn(metrics, key) ? metrics[key].mean : undefined;
      return mean !== undefined || key.startsWith('reasons.') ? [{ place, mean: mean ?? 0 }] : [];
    })
    .sort((a, b) => a.mean - b.mean)
    .map(({ place }) => place);
  return places.length > 2 ? [places[0], places[places.length - 1]] : places;
}

/** By metric: the highest of the runs less the lowest. */
export function widestGaps(game: Game, runs: readonly Run[]): Record<string, Gap> {
  const results = runs.map(({ result }) => result);
  const paired = runs.map((run) => new PairedRun(game, run));
  const keys = new Set(results.flatMap(({ metrics }) => Object.keys(metrics)));
  const gaps = [...keys].flatMap((key) => {
    const [least, most] = extremesOf(results, key).map((place) => paired[place]);
    const gap = most && least.gapTo(most, key);
    return gap ? [[key, gap] as const] : [];
  });
  return Object.fromEntries(gaps);
}
