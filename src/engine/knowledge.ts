import { digest, mix } from './digest.ts';
import type { DrawLog } from './draw-log.ts';
import type { Audience, Rules, Seat } from './rules.ts';
import { reaches } from './turns.ts';

/** One draw of at most this many outcomes is its own key, which spares hashing the state. */
const SMALL_DIE = 6;

/** All seats' keys at one moment. */
export type Known = readonly number[];

/**
 * What each seat has learned since some state: the moves that it was told of, and the view that it
 * had at each of its choices. Two lines of play that a seat can't tell apart have the same keys.
 */
export class Knowledge {
  private readonly heard: Int32Array;
  private readonly seen: Int32Array;
  /** In a game without secrets: whether chance has changed the state since a seat last looked. */
  private readonly stale: Uint8Array;

  constructor(private readonly rules: Rules) {
    this.heard = new Int32Array(rules.seats);
    this.seen = new Int32Array(rules.seats);
    this.stale = new Uint8Array(rules.seats);
  }

  /** Starts again. Lines that start from different origins share no keys. */
  reset(origin: number): void {
    for (let seat = 0; seat < this.rules.seats; seat++) {
      this.heard[seat] = mix(origin, seat);
      this.seen[seat] = 0;
      this.stale[seat] = 0;
    }
  }

  save(): Known {
    return [...this.heard, ...this.seen, ...this.stale];
  }

  restore(known: Known): void {
    const seats = this.heard.length;
    for (let seat = 0; seat < seats; seat++) {
      this.heard[seat] = known[seat];
      this.seen[seat] = known[seats + seat];
      this.stale[seat] = known[2 * seats + seat];
    }
  }

  /** Notes a move that has been made, and what chance drew in it. */
  tell(mover: Seat, move: unknown, audience: Audience, chance: DrawLog): void {
    const { heard, seen, stale } = this;
    const code = digest(move, mover);
    for (let seat = 0; seat < heard.length; seat++) {
      if (seat === mover || reaches(audience, seat)) heard[seat] = mix(heard[seat], code);
    }
    if (chance.count === 0 || this.rules.hidden) return;
    const die = chance.dieOf(SMALL_DIE);
    for (let seat = 0; seat < seen.length; seat++) {
      if (die >= 0) seen[seat] = mix(seen[seat], die);
      else stale[seat] = 1;
    }
  }

  /** A key for the moves that the seat was told of. */
  history(seat: Seat): number {
    return this.heard[seat];
  }

  /** Shows the seat its view, as it is about to choose. Returns a key for all that it now knows. */
  look(seat: Seat, state: unknown): number {
    const { rules, seen } = this;
    if (rules.hidden) seen[seat] = digest(rules.view(state, seat), seen[seat]);
    else if (this.stale[seat]) seen[seat] = digest(state, seen[seat]);
    this.stale[seat] = 0;
    return this.key(seat);
  }

  /** A key for all that the seat knows, as of its last look. */
  key(seat: Seat): number {
    return mix(this.heard[seat], this.seen[seat]);
  }

  /** A key for the views that the seat has had. */
  seenBy(seat: Seat): number {
    return this.seen[seat];
  }

  /** `look` without the view, for a caller that knows what `seenBy` would then give. */
  assume(seat: Seat, seen: number): number {
    this.seen[seat] = seen;
    return this.key(seat);
  }
}
