import { InputError } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { isRecord, sameData } from '../../engine/json.ts';
import { readStoredOptions } from '../../engine/options.ts';
import { counted, figure, valueText } from '../statistics/figures.ts';
import { Metrics, scaleOf } from '../statistics/metrics.ts';
import {
  bounds,
  differenceBounds,
  excludes,
  Moments,
  Z_95,
  zForClaims,
} from '../statistics/moments.ts';
import type { Plan } from '../plan.ts';
import { metricIn, type Metric } from '../result.ts';
import type { Run } from '../run.ts';
import type { Control } from '../control.ts';
import { simulate } from '../simulate.ts';
import { withVerdict } from '../trust/trust.ts';

/** The metrics that are compared. The others only repeat them, or are correlations. */
const COMPARED = /^((seats|bots|sides)\..*\.score|(matchups|reasons|statistics)\..*|draws|length)$/;
/** With fewer pairs than this, their differences are too coarse for a normal interval. */
const MIN_PAIRS = 30;

export interface Difference {
  readonly metric: string;
  readonly before: Metric;
  readonly after: Metric;
  /** `after - before`, with 95% bounds. */
  readonly change: { readonly mean: number; readonly low: number; readonly high: number };
  /** Whether it is more than noise, allowing for how many metrics are compared. */
  readonly significant: boolean;
}

export interface Comparison {
  /** How the plans differ, such as `health: 16 → 12`. */
  readonly changes: readonly string[];
  readonly findings: readonly string[];
  readonly games: readonly [number, number];
  /** Whether the second run was played again, to be on the seeds of the first. */
  readonly replayed: boolean;
  /** Whether games were compared in pairs, seed by seed, which removes the luck they share. */
  readonly paired: boolean;
  readonly differences: readonly Difference[];
}

/** Sets two runs side by side on the same seeds, playing the second again if its seed differs. */
export async function compare(
  game: Game,
  first: Run,
  given: Run,
  control: Control = {},
): Promise<Comparison> {
  for (const { result } of [first, given]) {
    if (result.game !== game.id)
      throw new InputError(`A run of ${result.game} can't be compared with one of ${game.id}.`);
  }
  const before = { ...first, plan: current(game, first.plan) };
  const plan = current(game, given.plan);
  const replayed = plan.seed !== before.plan.seed;
  const onSameSeeds = { ...plan, seed: before.plan.seed, games: Math.max(1, before.result.games) };
  const after = replayed ? await simulate(game, onSameSeeds, control) : { ...given, plan };

  const { games } = before.result;
  const paired =
    games >= MIN_PAIRS && after.result.games === games && before.records.length === games;
  const pairs = paired ? pairedDifferences(game, before, after) : new Map<string, Moments>();
  const keys = Object.keys({ ...before.result.metrics, ...after.result.metrics }).filter(
    (key) => COMPARED.test(key) && (plan.bots.length > 1 || !key.startsWith('bots.')),
  );
  const z = zForClaims(keys.length);
  const differences = keys.flatMap((metric): Difference[] => {
    const was = metricIn(before.result, metric);
    const now = metricIn(after.result, metric);
    if (!was || !now) return [];
    const pair = pairs.get(metric)?.estimate('amount');
    const boundsAt = (reach: number) =>
      pair && pair.count >= MIN_PAIRS
        ? bounds(pair, 'amount', reach)
        : differenceBounds(was, now, scaleOf(metric), reach);
    const change = { mean: now.mean - was.mean, ...boundsAt(Z_95) };
    const significant = Math.min(was.count, now.count) > 2 && excludes(boundsAt(z), 0);
    return [{ metric, before: was, after: now, change, significant }];
  });
  const changes = changesBetween(described(before.plan), described(after.plan), '');
  const found = findingsOf(differences, Math.min(games, after.result.games));
  const trusts = [first.result.trust, given.result.trust];
  const findings = withVerdict(
    found,
    trusts.find((one) => one?.beaten) ?? trusts.findLast(Boolean),
  );
  return { changes, findings, games: [games, after.result.games], replayed, paired, differences };
}

/** A saved plan, with its options brought up to date as a match file's are. */
function current(game: Game, plan: Plan): Plan {
  const stored = isRecord(plan.options) ? plan.options : {};
  return { ...plan, options: readStoredOptions(game, stored, plan.rulesVersion, 'Saved run') };
}

/** By metric: the differences between games of the same seed, if every game measured it alike. */
function pairedDifferences(game: Game, before: Run, after: Run): Map<string, Moments> {
  const [was, now] = [before, after].map(({ plan, records }) => {
    const metrics = new Metrics(game, plan);
    return records.map((record) => {
      const values = new Map<string, number[]>();
      metrics.measure(record, (key, value) => values.set(key, [...(values.get(key) ?? []), value]));
      return values;
    });
  });
  const differences = new Map<string, Moments>();
  for (const key of Object.keys({ ...before.result.metrics, ...after.result.metrics })) {
    const absent = key.startsWith('reasons.') ? [0] : [];
    const pairs = was.map((values, index) => [
      values.get(key) ?? absent,
      now[index].get(key) ?? absent,
    ]);
    if (pairs.some(([old, changed]) => old.length !== changed.length)) continue;
    const moments = new Moments();
    for (const [old, changed] of pairs.filter(([values]) => values.length > 0)) {
      moments.add(changed.reduce((sum, value, at) => sum + value - old[at], 0) / old.length);
    }
    differences.set(key, moments);
  }
  return differences;
}

function described({ options, bots, moves, matchups }: Plan): Record<string, unknown> {
  const settings = bots.map(({ name, settings: own }) => ({ name, ...(isRecord(own) && own) }));
  return { ...(isRecord(options) && options), bots: { ...settings }, moves, matchups };
}

function changesBetween(before: unknown, after: unknown, path: string): string[] {
  if (sameData(before, after)) return [];
  if (!isRecord(before) || !isRecord(after))
    return [`${path}: ${valueText(before)} → ${valueText(after)}`];
  return Object.keys({ ...before, ...after }).flatMap((key) =>
    changesBetween(before[key], after[key], path ? `${path}.${key}` : key),
  );
}

function findingsOf(differences: readonly Difference[], games: number): string[] {
  const moved = differences.filter(({ significant }) => significant);
  if (moved.length === 0)
    return [`Nothing changed by more than noise in ${counted(games, 'game')}.`];
  const sentences = moved.map(({ metric, before, after, change }) => {
    const scale = scaleOf(metric);
    const verb = change.mean > 0 ? 'rose' : 'fell';
    return `${after.label} ${verb} from ${figure(before, scale)} to ${figure(after, scale)}, which is more than noise.`;
  });
  return moved.length < differences.length
    ? [...sentences, 'Every other difference is within noise.']
    : sentences;
}
