// Declarations don't say that a discard pile grows tall, or that tiles go onto a board. A few random games do.
import { Rng } from '../../engine/rng.ts';
import type { DerivedRules } from '../derived/rules.ts';
import { pointsOf } from '../flow/scoring.ts';
import type { Machine } from '../machine.ts';
import { Space } from '../parts/board.ts';
import type { State } from '../state.ts';

const GAMES = 4;
const MOST_MOVES = 400;

export class Survey {
  /** By the number of a place. */
  readonly most: number[];
  readonly kinds: Set<number>[];
  readonly isChosenFrom: boolean[];
  /** The keys of the counters that have always been their seats' points. */
  readonly scores: Set<string>;
  endsEarly = false;

  constructor(
    private readonly machine: Machine,
    private readonly rules: DerivedRules,
  ) {
    const { inventory, course } = machine;
    this.most = inventory.places.map(() => 0);
    this.kinds = inventory.places.map(() => new Set());
    this.isChosenFrom = inventory.places.map(() => false);
    this.scores = new Set(course.points ? inventory.counters.map(({ part }) => part.key) : []);
    this.notePlaces(inventory.fresh().places);
    for (let game = 0; game < GAMES; game++) {
      try {
        this.play(new Rng(`survey ${game}`));
      } catch {
        // A fault in the rules is told by the match that meets it, with its seed and moves.
      }
    }
  }

  private play(rng: Rng): void {
    const { rules } = this;
    const state = rules.setup(rng);
    let hasScored = false;
    for (let made = 0; made < MOST_MOVES && !state.flow.outcome; made++) {
      this.notePlaces(state.places);
      const [seat] = state.flow.waiting;
      const moves: string[] = [];
      rules.moves(state, seat, moves);
      for (const move of moves) this.noteOffer(move, seat);
      rules.apply(state, seat, rng.pick(moves), rng);
      hasScored = this.noteScores(state) || hasScored;
    }
    this.notePlaces(state.places);
    this.endsEarly ||= state.flow.outcome !== null && state.flow.outcome.reason !== 'rounds';
    if (!hasScored) this.scores.clear();
  }

  private notePlaces(places: State['places']): void {
    places.forEach((values, place) => {
      this.most[place] = Math.max(this.most[place], values.length);
      for (const value of values) this.kinds[place].add(value >> 1);
    });
  }

  private noteOffer(move: string, seat: number): void {
    const { runner, lister } = this.machine;
    if (move === runner.question.pass) return;
    const { deed, chosen } = lister.find(move, seat);
    const value = chosen.at(-1);
    const zone = deed.choices[chosen.length - 1]?.zone?.(seat, chosen.slice(0, -1));
    const place = value instanceof Space ? value : zone;
    if (place) this.isChosenFrom[place.number] = true;
  }

  /** Returns whether anyone has points. */
  private noteScores(state: State): boolean {
    const { stage, inventory, course } = this.machine;
    if (this.scores.size === 0) return true;
    stage.enter(state);
    const points = stage.seats.map((seat) => pointsOf(course, seat)[0]);
    for (const { part, seat } of inventory.counters) {
      if (seat === undefined || part.value !== points[seat]) this.scores.delete(part.key);
    }
    return points.some((amount) => amount !== 0);
  }
}
