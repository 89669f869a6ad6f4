import { quote } from '../engine/errors.ts';
import type { Rng } from '../engine/rng.ts';
import type { Emit, Seat, Viewer } from '../engine/rules.ts';
import type { TableEvent } from './events.ts';
import { range } from './lists.ts';
import { Pieces } from './pieces.ts';
import type { State, Task } from './state.ts';

export const NOBODY = -1;
const NAME = /^\p{L}[\p{L}\p{N}-]*$/u;

/** Whether a set of viewers has this one. */
export const isAmong = (viewers: number, viewer: number) => ((viewers >> viewer) & 1) === 1;

/** Notes a piece that an effect names, and whether everyone then sees it. */
export type Witness = (zone: object, kind: number, isShown: boolean) => void;

function tooSoon(): never {
  throw new Error(
    'There is no game yet while its parts are declared. Do this in setup or an effect',
  );
}

const NO_STATE: State = {
  ...{ uses: [], chosen: [], memories: null },
  get places() {
    return tooSoon();
  },
  get numbers() {
    return tooSoon();
  },
  get dice() {
    return tooSoon();
  },
  get data() {
    return tooSoon();
  },
  get flow() {
    return tooSoon();
  },
};

/** The state that zones, counters and dice stand for just now. Every rule sets it before it runs the author's code. */
export class Stage {
  state = NO_STATE;
  /** Only while the state may change. */
  rng: Rng | undefined = undefined;
  emit: Emit<TableEvent> | undefined = undefined;
  /** The seat whose choices are being listed. They may not depend on what it can't see. */
  reader: Seat = NOBODY;
  /** While this is set, it gains each part with a secret that is read. */
  secretsRead: Set<object> | undefined = undefined;
  witness: Witness | undefined = undefined;
  isDeclared = false;
  readonly pieces = new Pieces();
  readonly seats: readonly Seat[];
  /** A set of viewers has a bit for each seat, and then one for spectators. */
  readonly everyone: number;
  private readonly names = new Set<string>();

  constructor(players: number) {
    this.seats = range(0, players - 1);
    this.everyone = (2 << players) - 1;
  }

  enter(state: State, rng?: Rng, emit?: Emit<TableEvent>): void {
    this.state = state;
    this.rng = rng;
    this.emit = emit;
    this.reader = NOBODY;
    this.secretsRead = this.witness = undefined;
  }

  /** The state, to be changed. */
  change(): State {
    if (this.rng && this.reader === NOBODY) return this.state;
    if (!this.isDeclared) tooSoon();
    throw new Error('Only setup, effects and steps may change the game, not conditions or points');
  }

  chance(): Rng {
    this.change();
    // What is shown after this may be luck.
    this.witness = undefined;
    return this.rng ?? tooSoon();
  }

  declare(kind: string, name: string, seat?: Seat): string {
    if (this.isDeclared) throw new Error(`Declare the ${kind} ${name} before rules returns`);
    if (typeof name !== 'string' || !NAME.test(name)) {
      throw new Error(
        `The name of a ${kind} is a word, or words with hyphens, not ${quote(`${name}`)}`,
      );
    }
    const key = seat === undefined ? name : `${name}.${seat}`;
    const entry = `${kind === 'action' ? kind : 'part'} ${name} ${seat ?? 0}`;
    if (this.names.has(entry)) throw new Error(`The name ${name} is used twice`);
    this.names.add(entry);
    return key;
  }

  checkSeat(seat: Seat): Seat {
    if (this.seats[seat] === seat) return seat;
    throw new RangeError(
      `Expected a seat from 0 to ${this.seats.length - 1}, but got ${String(seat)}`,
    );
  }

  /** The seats that are not out, clockwise from this one. */
  playingFrom(first: Seat): Seat[] {
    const { seats } = this;
    const { out } = this.state.flow;
    const playing: Seat[] = [];
    for (let step = 0; step < seats.length; step++) {
      const seat = (first + step) % seats.length;
      if (out.length === 0 || !out.includes(seat)) playing.push(seat);
    }
    return playing;
  }

  /** What the action of a task is given. */
  givenBy(task: Task | undefined): unknown[] {
    return (task?.given ?? []).map((one) =>
      typeof one === 'object' ? this.pieces.get(one.id) : one,
    );
  }

  numberOf(viewer: Viewer): number {
    return viewer === 'spectator' ? this.seats.length : viewer;
  }

  /** Tells a set of viewers one thing, and the rest another or nothing. */
  tell(viewers: number, event: TableEvent, reveals = false, otherwise?: TableEvent): void {
    if (viewers === this.everyone) return this.emit?.(event, { to: 'all', reveals });
    const all: Viewer[] = [...this.seats, 'spectator'];
    const to = all.filter((_, number) => isAmong(viewers, number));
    if (to.length > 0) this.emit?.(event, { to, reveals });
    if (otherwise) this.tell(this.everyone & ~viewers, otherwise);
  }

  log(text: string, viewers = this.everyone, otherwise?: string): void {
    const other: TableEvent | undefined =
      otherwise === undefined ? undefined : { type: 'log', text: otherwise };
    this.tell(viewers, { type: 'log', text }, false, other);
  }
}
