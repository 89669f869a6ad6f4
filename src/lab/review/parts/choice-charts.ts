// How choices are named and drawn.
import type { Block } from '../../reports/report.ts';
import type { Interval } from '../../statistics/bounds.ts';
import type { Experiment } from './experiment.ts';
import type { Judge } from './verdicts.ts';

export const LOSS = 'What a player loses without it';

export const MOST_CHARTED = { all: 40, peers: 8 };

export const inPoints = ({ mean, low, high }: Interval, label: string) => ({
  label,
  mean: 100 * mean,
  low: 100 * low,
  high: 100 * high,
});

/** Twins are always named together. */
export const titleOf = ({ knobs }: Judge, { twins }: Experiment) =>
  twins.map((choice) => knobs.titleOf(choice)).join(' or ');

export function chartOf(
  judge: Judge,
  title: string,
  some: readonly Experiment[],
  figureOf: (one: Experiment) => Interval = ({ worth }) => worth,
): Block {
  const labelOf = (one: Experiment) => {
    const cost = judge.knobs.costOf(one.choice);
    return titleOf(judge, one).replace(/[“”]/g, '') + (cost === undefined ? '' : ` (${cost})`);
  };
  const hasCosts = some.some(({ choice }) => judge.knobs.costOf(choice) !== undefined);
  return {
    kind: 'intervals',
    title,
    note: `Points of score, out of 100.${hasCosts ? ' Costs are in brackets.' : ''}`,
    scale: 'amount',
    reference: 0,
    points: some
      .toSorted((a, b) => figureOf(b).mean - figureOf(a).mean)
      .slice(0, MOST_CHARTED.all)
      .map((one) => inPoints(figureOf(one), labelOf(one))),
  };
}
