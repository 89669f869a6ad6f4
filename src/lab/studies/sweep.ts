import { digest } from '../../engine/digest.ts';
import { InputError, quote } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { Match } from '../../engine/match.ts';
import { changePlan, seedOfGame, valueInPlan, type Plan } from '../plan.ts';
import type { Result } from '../result.ts';
import type { Run } from '../run.ts';
import type { Control } from '../control.ts';
import { withStrategy } from '../learning/with-strategy.ts';
import { simulateEach } from '../simulate.ts';
import type { Trust } from '../trust/trust.ts';
import { conditionsOf, type Conditions } from '../conditions.ts';
import { idleKeys, repeatedValues, type Cell } from './idle-keys.ts';
import { overriddenByLevels, withoutOverride } from './overrides.ts';
import { widestGaps, type Gap } from './pairs.ts';

const MAX_CELLS = 400;
/** So many games in all are held until the end, to compare the cells seed by seed. */
const PAIRED_GAMES = 50_000;

/** An option or bot setting, by the path that `changePlan` takes, and the values to try. */
export interface Axis {
  readonly key: string;
  readonly values: readonly unknown[];
}

export interface Sweep {
  readonly keys: readonly string[];
  readonly complete: boolean;
  readonly trust?: Trust;
  /** What all the cells share. Each cell's result has its own. */
  readonly conditions?: Conditions;
  /** Where what was played is not quite what was asked. */
  readonly cautions?: readonly string[];
  /** The keys that changed no game. */
  readonly idle?: readonly string[];
  /** By metric: the highest cell less the lowest, taken seed by seed. */
  readonly gaps?: Readonly<Record<string, Gap>>;
  /** `options` holds the values that were varied. */
  readonly cells: readonly { options: Record<string, unknown>; result: Result }[];
}

export interface SweepControl extends Control {
  /** Called after each cell. */
  onSweep?(soFar: Sweep): void;
}

/** Reads `health=8,12,16`, or `health=8..12` for each whole number between. */
export function parseAxis(text: string): Axis {
  const parts = /^([^=]+)=(.+)$/.exec(text.trim());
  if (!parts) throw new InputError(`Expected key=a,b,c, but got ${quote(text)}.`);
  const key = parts[1].trim();
  const range = /^(-?\d+)\.\.(-?\d+)$/.exec(parts[2].trim());
  if (!range) return { key, values: parts[2].split(',').map((value) => value.trim()) };
  const length = Number(range[2]) - Number(range[1]) + 1;
  if (length < 1 || length > MAX_CELLS) {
    throw new InputError(`${key}: a range must rise, and hold at most ${MAX_CELLS} values.`);
  }
  return { key, values: Array.from({ length }, (_, step) => Number(range[1]) + step) };
}

/** Every combination of the axes' values. */
export function gridOf(axes: readonly Axis[]): Record<string, unknown>[] {
  if (new Set(axes.map(({ key }) => key)).size < axes.length) {
    throw new InputError('The same key is varied twice.');
  }
  for (const [place, { key }] of axes.entries()) {
    const outer = axes.slice(place + 1).find((later) => key.startsWith(`${later.key}.`));
    if (outer && outer.key !== 'level')
      throw new InputError(`${key} is part of ${outer.key}, which would override it.`);
  }
  const cells = axes.reduce((count, { values }) => count * values.length, 1);
  if (cells > MAX_CELLS)
    throw new InputError(`That is ${cells} combinations; the limit is ${MAX_CELLS}.`);
  return axes.reduce<Record<string, unknown>[]>(
    (grid, { key, values }) =>
      grid.flatMap((cell) => values.map((value) => ({ ...cell, [key]: value }))),
    [{}],
  );
}

/** The varied values as the plan has them, with the types that the schemas gave them. */
export function variedIn(plan: Plan, keys: readonly string[]): Record<string, unknown> {
  return Object.fromEntries(keys.map((key) => [key, valueInPlan(plan, key)]));
}

/** The plan of each cell, and the level that it plays, if it names one. `base` is what they share. */
export function cellPlans(game: Game, plan: Plan, axes: readonly Axis[]) {
  if (axes.length < 1 || axes.length > 2) throw new InputError('A sweep varies one or two keys.');
  const grid = gridOf(axes);
  const levels = grid.map((cell) => game.levels?.find(({ id }) => id === cell.level));
  const plans = grid.map((cell, index) => {
    const level = levels[index];
    if (!level) return changePlan(game, plan, cell);
    const others = Object.entries(cell).filter(([key]) => key !== 'level');
    return changePlan(game, changePlan(game, plan, level.options), Object.fromEntries(others));
  });
  // Rules may refuse a value only as they set up, and that must not wait until its cell's turn.
  for (const { options, rulesVersion, seed } of plans)
    new Match(game, { options, rulesVersion, seed: seedOfGame(seed, 0) });
  const { base, cautions } = withoutOverride(game, plan, axes, plans);
  return {
    plans: plans.map((one) => ({ ...one, matchups: one.matchups && base.matchups })),
    levels,
    base,
    cautions: [...cautions, ...overriddenByLevels(game, plan, levels)],
  };
}

/**
 * Simulates the plan for each cell of a grid. All cells play the same seeds. The key `level` also
 * takes the ids of the game's levels.
 */
export async function sweep(
  game: Game,
  plan: Plan,
  axes: readonly Axis[],
  control: SweepControl = {},
): Promise<Sweep> {
  const keys = axes.map(({ key }) => key);
  const { plans, levels, base, cautions } = cellPlans(game, plan, axes);
  const asked = gridOf(axes);
  const setByLevels = levels.flatMap((level) => Object.keys(level?.options ?? {}));
  const conditions = conditionsOf(game, base, [...keys, ...setByLevels]);
  const runs: Run[] = [];
  const cells: Cell[] = [];
  const summary = (): Sweep => ({
    keys,
    complete: runs.length === plans.length && runs.every((run) => run.result.complete),
    conditions,
    cautions,
    cells: runs.map(({ result }, index) => ({ options: cells[index].played, result })),
  });
  // Every cell learns on from the same result, so that none has had more practice than another.
  const { strategy } = await withStrategy(game, base, control);
  const taught = plans.map((one) => ({ ...one, strategy }));
  const paired = Math.floor(PAIRED_GAMES / plans.length);
  for await (const run of simulateEach(game, taught, control)) {
    const index = runs.length;
    const level = levels[index];
    cells.push({
      plan: taught[index],
      asked: asked[index],
      played: { ...variedIn(run.plan, keys), ...(level && { level: level.id }) },
      prints: run.records.map((record) => digest(record)),
    });
    const records = run.records.slice(0, paired).map((record) => ({ ...record, moves: undefined }));
    runs.push({ ...run, records });
    control.onSweep?.(summary());
  }
  const { idle, cautions: noticed } = await idleKeys(game, keys, cells, control);
  const repeats = keys.flatMap((key) => (idle.includes(key) ? [] : repeatedValues(key, cells)));
  return {
    ...summary(),
    cautions: [...cautions, ...noticed, ...repeats],
    idle,
    gaps: widestGaps(game, runs),
  };
}
