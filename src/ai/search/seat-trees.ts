import type { Seat } from '../../engine/rules.ts';
import { ENDLESS_AFTER } from '../../engine/turns.ts';
import { EdgeTable, NONE } from './edge-table.ts';
import type { Line } from './line.ts';
import { MoveCodes } from './move-codes.ts';
import { Playouts, randomMove } from './playout.ts';
import { Reckoner } from './reckoner.ts';
import { priorsOf, type Problem } from './searcher.ts';
import { Sights } from './sights.ts';

/** A choice goes by its own results once it has come up this often, and once for each move. */
const FAMILIAR = 4;
/** Early in a line a forced move needs no node. Later the tree must grow to it, or a line might not end. */
const FORCED_FREELY = 32;
/**
 * With chance in plain view, a move's first few results say next to nothing of the moves after it.
 * So once a search has made so many iterations, the tree grows only past a move with so many visits.
 */
const SPARING = { after: 100, visits: 4 };

/**
 * Every seat's tree, in one table. A seat's choices are keyed by what it has observed: its own views,
 * and the moves that it was told of. Where that has seldom come up, the seat goes by the moves alone,
 * which many deals share.
 */
export class SeatTrees {
  table = new EdgeTable();
  codes = new MoveCodes();
  private readonly reckoner: Reckoner | undefined;
  private readonly sights: Sights | undefined;
  private readonly playouts: Playouts;
  private readonly unscored: readonly Seat[] | undefined;
  private growsAt = 1;

  constructor(
    private readonly problem: Problem,
    level: number,
    private readonly onFamiliar: (line: Line, seat: Seat, key: number) => void,
  ) {
    const { rules, guide } = problem;
    this.reckoner = rules.hidden && new Reckoner(problem, this, level);
    this.sights = rules.hidden && new Sights();
    this.playouts = new Playouts(rules, guide);
    this.unscored = rules.unscored;
  }

  /** The bytes that the table may take. */
  get room(): number {
    return this.problem.maxBytes - this.codes.bytes - (this.sights?.bytes ?? 0);
  }

  /** Before each iteration, with its number. */
  begin(iteration: number): void {
    if (this.reckoner) this.reckoner.earn();
    else if (iteration > SPARING.after) this.growsAt = SPARING.visits;
  }

  /** Makes a line's first move, follows the trees, plays out, and credits the result. */
  playOn(line: Line, mover: Seat, move: unknown, first: number): readonly number[] {
    const { stepper } = line;
    line.credit(mover, first);
    line.advance(mover, move);
    let inTree = this.table.visitsOf(first) > 0;
    while (inTree && stepper.length < ENDLESS_AFTER && !stepper.outcome) {
      const seat = stepper.nextActor;
      if (this.unscored?.includes(seat)) line.advance(seat, randomMove(stepper, seat));
      else inTree = this.choose(line, seat);
    }
    const scores = this.playouts.finish(stepper);
    line.backUp(this.table, scores);
    return scores;
  }

  /** Makes one seat's move in the tree. Returns whether the tree goes on beyond it. */
  private choose(line: Line, seat: Seat): boolean {
    const { table, room, reckoner, sights } = this;
    const { stepper, knowledge, choice } = line;
    const { guide, exploration } = this.problem;
    if (room <= 0) return false;
    const listed = stepper.borrowMoves(seat);
    if (listed.length === 1) {
      line.advance(seat, listed[0]);
      return stepper.length < FORCED_FREELY || table.arrive(~knowledge.history(seat), room) > 0;
    }
    const moves = (choice.moves = this.codes.distinct(listed, choice.codes));
    const sharedKey = knowledge.history(seat);
    const familiar = Math.max(FAMILIAR, moves.length);
    // A view costs more than a move, so none is asked for until these moves have come up often.
    const looks = !line.astray[seat] && table.arrive(sharedKey, room) >= familiar;
    const ownKey = looks ? (sights?.look(line, seat) ?? knowledge.look(seat, stepper.state)) : 0;
    const arrived = looks ? table.arrive(ownKey, room) : 0;
    line.astray[seat] = arrived === 0;
    choice.priors = priorsOf(guide, stepper.state, seat, moves);

    const isFamiliar = arrived >= familiar;
    if (
      isFamiliar &&
      reckoner?.serves(line, seat) &&
      reckoner.learn(line, seat, ~ownKey, arrived, familiar)
    ) {
      line.advance(seat, moves[choice.select(table, ~ownKey, 0)]);
      return true;
    }
    if (arrived === familiar) this.onFamiliar(line, seat, ownKey);
    const place = isFamiliar
      ? choice.select(table, ownKey, exploration, sharedKey)
      : choice.select(table, sharedKey, exploration);
    const code = choice.codes[place];
    let shared = isFamiliar ? choice.sharedEdge : choice.edge;
    if (shared === NONE) shared = table.reach(sharedKey, code, room);
    let own = isFamiliar ? choice.edge : NONE;
    if (looks && own === NONE) own = table.reach(ownKey, code, room);
    line.credit(seat, shared);
    line.credit(seat, own);
    line.advance(seat, moves[place]);
    return table.visitsOf(shared) >= this.growsAt;
  }
}
