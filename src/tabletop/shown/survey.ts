// Declarations don't say that a discard pile grows tall, or that tiles go onto a board. A few random games do.
import { Rng } from '../../engine/rng.ts';
import type { DerivedRules } from '../derived/rules.ts';
import { pointsOf } from '../flow/scoring.ts';
import type { Machine } from '../machine.ts';
import { Space } from '../parts/board.ts';
import type { State } from '../state.ts';

const GAMES = 4;
const MOST_MOVES = 400;
const KEENNESS = 0.7;

export class Survey {
  /** By the number of a place. */
  readonly most: number[];
  readonly mostKinds: number[];
  readonly kinds: Set<number>[];
  readonly isChosenFrom: boolean[];
  /** The keys of the counters that have always been their seats' points. */
  readonly scores: Set<string>;
  /** By the place of a piece of data: whether it has held only numbers that could be seats. */
  readonly mayBeSeats: boolean[];
  endsEarly = false;
  private hasScored = false;
  mostButtons = 0;

  constructor(
    private readonly machine: Machine,
    private readonly rules: DerivedRules,
  ) {
    const { inventory, course } = machine;
    this.most = inventory.places.map(() => 0);
    this.mostKinds = [...this.most];
    this.mayBeSeats = inventory.dataNames.map(() => true);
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
    if (!this.hasScored) this.scores.clear();
  }

  private play(rng: Rng): void {
    const { rules } = this;
    const state = rules.setup(rng);

    for (let made = 0; made < MOST_MOVES && !state.flow.outcome; made++) {
      this.notePlaces(state.places);
      const [seat] = state.flow.waiting;
      const moves: string[] = [];
      rules.moves(state, seat, moves);
      const buttons = moves.flatMap((move) => this.noteOffer(move, seat) ?? []);
      const actions = new Set(buttons.map((move) => move.split(':')[0]));
      this.mostButtons = Math.max(this.mostButtons, actions.size);
      // People seldom decline, and take cards more readily than they reroll or bid.
      const keen = moves.filter((move) => !buttons.includes(move));
      rules.apply(
        state,
        seat,
        rng.pick(keen.length > 0 && rng.chance(KEENNESS) ? keen : moves),
        rng,
      );
      this.noteScores(state);
      this.noteData(state);
    }
    this.notePlaces(state.places);
    this.endsEarly ||= state.flow.outcome !== null && state.flow.outcome.reason !== 'rounds';
  }

  private notePlaces(places: State['places']): void {
    places.forEach((values, place) => {
      this.most[place] = Math.max(this.most[place], values.length);
      this.mostKinds[place] = Math.max(this.mostKinds[place], new Set(values).size);
      for (const value of values) this.kinds[place].add(value >> 1);
    });
  }

  /** Returns the move, if it chooses no piece or cell. */
  private noteOffer(move: string, seat: number): string | undefined {
    const { runner, lister } = this.machine;
    if (move === runner.question.pass) return move;
    const { deed, chosen } = lister.find(move, seat);
    const value = chosen.at(-1);
    const zone = deed.choices[chosen.length - 1]?.zone?.(seat, chosen.slice(0, -1));
    const place = value instanceof Space ? value : zone;
    if (!place) return move;
    this.isChosenFrom[place.number] = true;
    return undefined;
  }

  private noteData({ data }: State): void {
    const couldBeSeat = (item: unknown) =>
      item === null || item === -1 || this.machine.stage.seats.some((seat) => seat === item);
    data.forEach((value, at) => (this.mayBeSeats[at] &&= [value].flat().every(couldBeSeat)));
  }

  private noteScores(state: State): void {
    const { stage, inventory, course } = this.machine;
    if (this.scores.size === 0) return;
    stage.enter(state);
    const points = stage.seats.map((seat) => pointsOf(course, seat)[0]);
    for (const { part, seat } of inventory.counters) {
      if (seat === undefined || part.value !== points[seat]) this.scores.delete(part.key);
    }
    this.hasScored ||= points.some((amount) => amount !== 0);
  }
}
