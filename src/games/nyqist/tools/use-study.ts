import { useEffect, useRef, useState } from 'react';
import {
  makePlan,
  sweep,
  type Axis,
  type Metric,
  type PlanSettings,
  type Sweep,
} from '../../../lab/index.ts';
import { notifyError, type PageProps } from '../../../ui/index.ts';
import { nyqist } from '../rules/game.ts';

/** What is reported of each cell, by the lab's names. */
export const MEASURES = {
  'Win rate': 'seats.0.wins',
  'Length in beats': 'statistics.beats',
  'Damage dealt': 'statistics.dealt',
  'Damage taken': 'statistics.taken',
} as const;

/** A mean and its 95% bounds, as text. */
export function figureOf(
  key: string,
  { mean, low, high }: Pick<Metric, 'mean' | 'low' | 'high'>,
): [mean: string, bounds: string] {
  const isShare = key === MEASURES['Win rate'];
  const show = (value: number) => Math.round(isShare ? value * 100 : value);
  return [`${show(mean)}${isShare ? '%' : ''}`, `${show(low)}–${show(high)}`];
}

/** Runs one sweep at a time on the Lab's workers. Leaving the page stops it. */
export function useStudy(
  openPool: PageProps['openPool'],
  onCells?: (cells: Sweep['cells']) => void,
) {
  const [cells, setCells] = useState<Sweep['cells']>([]);
  const [percent, setPercent] = useState<number>();
  const stopper = useRef<AbortController>(undefined);
  const listener = useRef(onCells);
  useEffect(() => {
    listener.current = onCells;
    return () => (listener.current = undefined);
  });
  useEffect(() => () => stopper.current?.abort(), []);

  async function run(settings: PlanSettings, axes: readonly Axis[]) {
    const pool = openPool();
    stopper.current = new AbortController();
    setCells([]);
    setPercent(0);
    try {
      await sweep(nyqist, makePlan(nyqist, { seed: 'study', ...settings }), axes, {
        pool,
        signal: stopper.current.signal,
        progress: (done, total) => setPercent(Math.floor((100 * done) / total)),
        onSweep(soFar) {
          setCells(soFar.cells);
          listener.current?.(soFar.cells);
        },
      });
    } catch (error) {
      notifyError(error);
    }
    pool.close();
    setPercent(undefined);
  }
  return { cells, percent, run, stop: () => stopper.current?.abort() };
}
