import type { Game } from '../../engine/game.ts';
import { conditionsOf, type Conditions } from '../conditions.ts';
import { findingsOf } from '../findings/findings.ts';
import { Metrics, scaleOf } from './metrics.ts';
import { Moments } from './moments.ts';
import { Standings } from './standings.ts';
import type { Plan } from '../plan.ts';
import type { GameRecord } from '../play-games.ts';
import { namesIn, type Metric, type Result } from '../result.ts';

/** Adds up a run's games. Its size doesn't grow with their number. */
export class Tally {
  games = 0;
  private readonly metrics: Metrics;
  private readonly standings: Standings;
  private conditions: Conditions | undefined;
  private readonly moments = new Map<string, Moments>();
  private readonly histograms = new Map<string, Map<number, number>>();

  constructor(
    private readonly game: Game,
    private readonly plan: Plan,
  ) {
    this.metrics = new Metrics(game, plan);
    this.standings = new Standings(this.metrics);
    this.histograms.set('length', new Map());
    for (const [key, { kind }] of Object.entries(this.metrics.definitions)) {
      if (kind === 'amount') this.histograms.set(`statistics.${key}`, new Map());
    }
  }

  add(record: GameRecord): void {
    this.games++;
    this.standings.add(record);
    this.metrics.measure(record, (key, value) => {
      let moments = this.moments.get(key);
      if (!moments) this.moments.set(key, (moments = new Moments()));
      moments.add(value, this.games);
      const histogram = this.histograms.get(key);
      if (!histogram) return;
      // Three significant digits keep the number of bins bounded.
      const bin =
        Number.isInteger(value) && Math.abs(value) < 1000 ? value : Number(value.toPrecision(3));
      histogram.set(bin, (histogram.get(bin) ?? 0) + 1);
    });
  }

  result(): Result {
    const { plan, games } = this;
    const metrics: Record<string, Metric> = {};
    for (const [key, moments] of [...this.moments].sort(([a], [b]) => (a < b ? -1 : 1))) {
      const whole = key.startsWith('reasons.') ? moments.paddedTo(games) : moments;
      metrics[key] = { label: this.metrics.labelOf(key), ...whole.estimate(scaleOf(key)) };
    }
    const total = (key: string) => this.moments.get(key)?.sum ?? 0;
    const standing = (prefix: string) => {
      const { mean, low, high } = metrics[`${prefix}.score`] ?? { mean: 0, low: 0, high: 1 };
      return { wins: total(`${prefix}.wins`), score: mean, low, high };
    };
    const sides = [...new Set(this.metrics.lineUps.flat())];
    const reasons = namesIn(metrics, 'reasons').map(
      (reason) => [reason, total(`reasons.${reason}`)] as const,
    );
    const histograms = [...this.histograms].map(
      ([key, bins]) => [key, [...bins].sort(([a], [b]) => a - b)] as const,
    );
    const { findings, uses } = findingsOf(games, metrics, this.metrics, this.standings);
    this.conditions ??= conditionsOf(this.game, plan);
    return {
      game: this.game.id,
      seed: plan.seed,
      games,
      complete: games >= plan.games,
      conditions: this.conditions,
      findings,
      draws: total('draws'),
      seats: Array.from({ length: this.metrics.seats }, (_, seat) => standing(`seats.${seat}`)),
      bots: plan.bots.map(({ name }, index) => ({ bot: name, ...standing(`bots.${index}`) })),
      sides: sides.map((side) => ({ side, ...standing(`sides.${side}`) })),
      reasons: Object.fromEntries(reasons),
      metrics,
      ...(uses && { uses }),
      histograms: Object.fromEntries(histograms),
    };
  }
}
