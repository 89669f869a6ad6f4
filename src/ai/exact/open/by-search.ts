import type { Observation } from '../../../engine/bot.ts';
import type { Finding, Share, Solved, Step } from '../answer.ts';
import type { Sides } from '../sides.ts';
import { boundsFor, candidatesOf, figuresOf, type Task } from '../task.ts';
import { AlphaBeta, Unfinished } from './alpha-beta.ts';

/** A game too large to solve may still have a short win. Looking for one goes no deeper after so many moves. */
const LOOK_AHEAD = { moves: 30_000, deepest: 200 };
/** Once the score is proven, each further question may cost this much. */
const FURTHER = { least: 300_000, times: 12 };

/** One position of a game without chance or secrets, by alpha-beta. */
export class BySearch implements Solved {
  /** Whether a line was too long to follow, as where positions repeat. */
  metLoop = false;
  readonly isPlayable: boolean;
  private readonly search: AlphaBeta;
  private readonly state: unknown;

  constructor(
    private readonly task: Task,
    private readonly sides: Sides,
  ) {
    this.search = new AlphaBeta(task.model, sides, task.budget);
    [this.state] = task.start.results;
    task.budget.stage = 'Searching';
    this.isPlayable = this.prove(this.state);
  }

  report(): Finding {
    const { search, sides, state, isPlayable } = this;
    const { model, budget } = this.task;
    const allowance = Math.max(FURTHER.least, FURTHER.times * search.made);
    const line: Step[] = [];
    budget.stage = 'Finding the best line';
    const ends = isPlayable && this.attempt(() => this.follow(line), Infinity);
    const found = {
      method: 'alpha-beta' as const,
      ...figuresOf(model, sides, search.bounds(state), 0),
      ...{ line, length: ends ? line.length : null },
    };
    if (model.rules.outcome(state)) return found;
    const { seat, moves } = model.turn(state);
    budget.stage = 'Valuing each move';
    const rated = moves.map((move) => {
      const next = model.after(state, seat, move);
      if (isPlayable && !budget.limit) this.prove(next, allowance / moves.length);
      return { move, ...boundsFor(sides, seat, search.bounds(next)) };
    });
    return { ...found, seat, candidates: candidatesOf(model, rated, 0) };
  }

  /** It takes the first move that is best, so the caller's order breaks ties. */
  play({ state, seat, moves }: Observation): Share[] | undefined {
    let shares: Share[] | undefined;
    const choose = () =>
      (shares = [{ move: this.search.best(state, seat, moves).move, probability: 1 }]);
    if (this.prove(state)) this.attempt(choose, Infinity);
    return shares;
  }

  private prove(state: unknown, allowance = Infinity): boolean {
    const { search } = this;
    const stop = search.made + Math.min(LOOK_AHEAD.moves, allowance / 8);
    return this.attempt(() => {
      for (let moves = 1; search.made < stop && moves < LOOK_AHEAD.deepest; moves++) {
        const before = search.made;
        if (search.lookAhead(state, moves) || (search.made === before && moves > 2)) break;
      }
      search.prove(state);
    }, allowance);
  }

  private follow(line: Step[]): void {
    const { model } = this.task;
    for (let { state } = this; !model.rules.outcome(state);) {
      // In a level game any level move will do, and those may go round in a circle.
      if (line.length > AlphaBeta.DEEPEST) throw new Unfinished('deep');
      const { seat, moves } = model.turn(state);
      const step = this.search.best(state, seat, moves);
      line.push(step);
      state = model.after(state, seat, step.move);
    }
  }

  private attempt(work: () => unknown, allowance: number): boolean {
    this.search.mostMade = this.search.made + allowance;
    try {
      work();
      return true;
    } catch (error) {
      if (!(error instanceof Unfinished)) throw error;
      this.metLoop ||= error.why === 'deep';
      return false;
    }
  }
}
