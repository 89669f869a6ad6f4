import { InputError, quote } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { changePlan, valueInPlan, type Plan } from '../plan.ts';
import type { Result } from '../result.ts';
import type { Run } from '../run.ts';
import type { Control } from '../control.ts';
import { withStrategy } from '../learning/with-strategy.ts';
import { simulateEach } from '../simulate.ts';
import type { Trust } from '../trust/trust.ts';

const MAX_CELLS = 400;

/** An option or bot setting, by the path that `changePlan` takes, and the values to try. */
export interface Axis {
  readonly key: string;
  readonly values: readonly unknown[];
}

export interface Sweep {
  readonly keys: readonly string[];
  readonly complete: boolean;
  readonly trust?: Trust;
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

/** The plan of each cell, and the level that it plays, if it names one. */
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
  return { plans, levels };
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
  const { plans, levels } = cellPlans(game, plan, axes);
  const summary = (runs: readonly Run[]): Sweep => ({
    keys,
    complete: runs.length === plans.length && runs.every((run) => run.result.complete),
    cells: runs.map(({ plan: played, result }, index) => {
      const level = levels[index];
      return { options: { ...variedIn(played, keys), ...(level && { level: level.id }) }, result };
    }),
  });
  // Every cell learns on from the same result, so that none has had more practice than another.
  const { strategy } = await withStrategy(game, plan, control);
  const taught = plans.map((one) => ({ ...one, strategy }));
  return summary(
    await simulateEach(game, taught, control, (runs) => control.onSweep?.(summary(runs))),
  );
}
