import { InputError } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { isRecord, sameData } from '../../engine/json.ts';
import { readStoredOptions } from '../../engine/options.ts';
import { conditionsOf, type Conditions } from '../conditions.ts';
import { changeFindings } from '../findings/changes.ts';
import { pairedGap, separateGap } from '../statistics/evidence.ts';
import { valueText } from '../statistics/figures.ts';
import { scaleOf } from '../statistics/metrics.ts';
import { gapTest, judge, RISKS, told, type Verdict } from '../statistics/verdict.ts';
import { PairedRun, worstCorrelation } from './pairs.ts';
import type { Plan } from '../plan.ts';
import { metricIn, type Metric } from '../result.ts';
import type { Run } from '../run.ts';
import type { Control } from '../control.ts';
import { simulate } from '../simulate.ts';
import { withVerdict } from '../trust/trust.ts';

/** The metrics that are compared. The others only repeat them, or are correlations. */
const COMPARED = /^((seats|bots|sides)\..*\.score|(matchups|reasons|statistics)\..*|draws|length)$/;

export interface Difference {
  readonly metric: string;
  readonly before: Metric;
  readonly after: Metric;
  /** `after - before`, with 95% bounds. */
  readonly change: { readonly mean: number; readonly low: number; readonly high: number };
  /** Whether it is more than noise, allowing for how many metrics are compared. */
  readonly significant: boolean;
  /** It changed, it is shown to have stayed much the same, or there are too few games to tell. */
  readonly verdict: Verdict['kind'];
  /** The change as a report prints it, with bounds that agree with the verdict. */
  readonly text: string;
}

export interface Comparison {
  /** How the plans differ, such as `health: 16 → 12`. */
  readonly changes: readonly string[];
  readonly conditions: readonly [Conditions, Conditions];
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
  const paired = after.result.games === games;
  const [was, now] = [before, after].map((run) => new PairedRun(game, run));
  const keys = Object.keys({ ...before.result.metrics, ...after.result.metrics }).filter(
    (key) => COMPARED.test(key) && (plan.bots.length > 1 || !key.startsWith('bots.')),
  );
  const judged = keys.flatMap((metric) => {
    const [old, changed] = [was.measured(metric), now.measured(metric)];
    if (!old || !changed) return [];
    const scale = scaleOf(metric);
    const pair = was.gapTo(now, metric);
    const gap = pair
      ? pairedGap(pair, scale)
      : separateGap(old, changed, scale, worstCorrelation(games, after.result.games));
    const verdict = judge(gap, gapTest(old, changed, scale, RISKS.main / keys.length));
    return [{ metric, gap, verdict, label: changed.label, before: old, after: changed }];
  });
  const differences = judged.map(({ metric, gap: { mean, low, high }, verdict, ...both }) => ({
    metric,
    before: metricIn(before.result, metric) ?? both.before,
    after: metricIn(after.result, metric) ?? both.after,
    change: { mean, low, high },
    significant: verdict.kind === 'differs',
    verdict: verdict.kind,
    text: `${mean > 0 ? '+' : ''}${told(verdict)}`,
  }));
  const changes = changesBetween(described(before.plan), described(after.plan), '');
  const isSame =
    paired && sameData(before.records, after.records) && judged.every(({ gap }) => gap.mean === 0);
  const found = isSame
    ? [
        `Both runs played the very same games${changes.length > 0 ? ', so the change did nothing in them' : ''}.`,
      ]
    : changeFindings(judged, Math.min(games, after.result.games));
  const trusts = [first.result.trust, given.result.trust];
  return {
    changes,
    conditions: [conditionsOf(game, before.plan), conditionsOf(game, after.plan)],
    findings: withVerdict(found, trusts.find((one) => one?.beaten) ?? trusts.findLast(Boolean)),
    games: [games, after.result.games],
    replayed,
    paired,
    differences,
  };
}

/** A saved plan, with its options brought up to date as a match file's are. */
function current(game: Game, plan: Plan): Plan {
  const stored = isRecord(plan.options) ? plan.options : {};
  return { ...plan, options: readStoredOptions(game, stored, plan.rulesVersion, 'Saved run') };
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
