import type { Seat } from '../../engine/rules.ts';
import type { Line } from './line.ts';

/** A view that has been the same `after` so many looks is looked at only once in `every` visits. */
const EXPECTED = { after: 12, every: 6 };
/** A rough cost of one entry, for the memory cap. */
const ENTRY_BYTES = 96;

interface Sight {
  readonly seen: number;
  /** How often it has come up, or 0 once it has been seen to vary. */
  visits: number;
}

/**
 * Spares search the views that it can foretell, as when a seat plays card after card from a known
 * hand. A surprise that is rare enough to slip through would not yet have statistics of its own.
 */
export class Sights {
  /** By all that a seat knew before it looked. */
  private readonly sights = new Map<number, Sight>();

  get bytes(): number {
    return this.sights.size * ENTRY_BYTES;
  }

  /** `Knowledge.look`, or what it has always given here. */
  look({ knowledge, stepper }: Line, seat: Seat): number {
    // A map's keys are quickest as 31-bit integers.
    const before = knowledge.key(seat) >> 1;
    const sight = this.sights.get(before);
    if (sight && sight.visits > 0 && ++sight.visits > EXPECTED.after) {
      if (sight.visits % EXPECTED.every !== 0) return knowledge.assume(seat, sight.seen);
    }
    const key = knowledge.look(seat, stepper.state);
    const seen = knowledge.seenBy(seat);
    if (!sight) this.sights.set(before, { seen, visits: 1 });
    else if (sight.seen !== seen) sight.visits = 0;
    return key;
  }
}
