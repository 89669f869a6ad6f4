// Whether a search for a remedy may be relied on. It steers by means, which few games leave to luck.
import { MARGIN } from '../contest.ts';
import type { Studio } from '../studio.ts';
import type { Ailment } from './ailments.ts';
import type { Reading } from './dial.ts';

const BY_CLOCK = 'the clock cut the review short';
const BY_BUDGET = 'the budget paid for too few games to be sure';

const reachOf = ({ figure }: Reading) => (figure.high - figure.low) / 2;

/** How far a reading is from the aim. A seat can be past it too. */
export const missOf = ({ isTwoSided }: Ailment, { excess }: Reading) =>
  isTwoSided ? Math.abs(excess) : excess;

/** Why a value that seems to mend a flaw may not. Its bounds must leave little of the flaw, and under half. */
export function doubtOfRemedy(studio: Studio, ailment: Ailment, last: Reading): string | undefined {
  if (studio.purse.wasCut) return BY_CLOCK;
  const gain = Math.abs(ailment.before.mean - last.figure.mean);
  const slack = Math.min(gain, MARGIN * studio.scale) / 2;
  const aim = Math.max(ailment.tolerance, missOf(ailment, last));
  return missOf(ailment, last) + reachOf(last) <= aim + slack ? undefined : BY_BUDGET;
}

/** Why a search that found nothing may have missed a remedy. */
export function doubtOfNone(
  studio: Studio,
  ailment: Ailment,
  { readings, isWhole }: { readings: readonly Reading[]; isWhole: boolean },
): string | undefined {
  if (studio.purse.wasCut) return BY_CLOCK;
  const mayMend = (one: Reading) => missOf(ailment, one) - reachOf(one) <= ailment.tolerance;
  if (readings.some(mayMend)) return BY_BUDGET;
  return isWhole ? undefined : 'there were more numbers than a review tries';
}
