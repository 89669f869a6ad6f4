import type { Observation } from './bot.ts';
import { detach } from './detach.ts';
import { DrawLog, type Draw } from './draw-log.ts';
import { Fault } from './fault.ts';
import { cloneData } from './json.ts';
import type { Knowledge } from './knowledge.ts';
import type { Rng } from './rng.ts';
import type { Audience, Emit, Outcome, Rules, Seat } from './rules.ts';
import { cloneState, ENDLESS_AFTER, listMoves, nextActor, unfinishedScores } from './turns.ts';

const NO_DRAWS: readonly Draw[] = [];

/**
 * Advances one state, in place. Match, search, learning, the lab and `check` all move through this,
 * so they agree on whose move it is, what chance drew, who learns what, and when bots must stop.
 */
export class Stepper<State = unknown, Move = unknown, View = unknown, Event = unknown> {
  /** How many moves it has made. */
  length = 0;
  /** While this is set, it is told of every move. */
  knowledge: Knowledge | undefined = undefined;
  private readonly chance: DrawLog;
  private readonly borrowed: Move[] = [];
  private readonly applyRule: Rules<State, Move, View, Event>['apply'];
  private readonly movesRule: Rules<State, Move>['moves'];
  private readonly outcomeRule: Rules<State>['outcome'];
  private readonly actorsRule: Rules<State>['actors'];

  constructor(
    readonly rules: Rules<State, Move, View, Event>,
    public state: State,
    readonly rng: Rng,
  ) {
    this.chance = new DrawLog(rng);
    this.applyRule = detach(rules, 'apply');
    this.movesRule = detach(rules, 'moves');
    this.outcomeRule = detach(rules, 'outcome');
    this.actorsRule = detach(rules, 'actors');
  }

  static start<State, Move, View, Event>(rules: Rules<State, Move, View, Event>, rng: Rng) {
    return new Stepper(rules, rules.setup(rng), rng);
  }

  /** Goes on from another state, which was reached in `length` moves. */
  restart(state: State, length = 0): void {
    this.state = state;
    this.length = length;
  }

  /** A state that shares nothing with the given one. */
  copy(state: State): State {
    return cloneState(this.rules, state);
  }

  get outcome(): Outcome | undefined {
    return this.outcomeRule(this.state);
  }

  /** The outcome, or the one that a bot game gets at its `moveLimit`. With no limit, it throws there. */
  get botOutcome(): Outcome | undefined {
    const { rules, outcome } = this;
    if (outcome || this.length < (rules.moveLimit ?? ENDLESS_AFTER)) return outcome;
    if (rules.moveLimit !== undefined) return { scores: unfinishedScores(rules), reason: 'limit' };
    const problem = `The game had not finished after ${ENDLESS_AFTER} moves, and declares no moveLimit`;
    throw new Fault('length', problem);
  }

  /** Whom bots ask next, in a state that is not finished. */
  get nextActor(): Seat {
    return nextActor(this.rules, this.state);
  }

  /** What chance drew in the last move, in order. */
  get draws(): readonly Draw[] {
    return this.chance.count === 0 ? NO_DRAWS : this.chance.draws;
  }

  /** An actor's legal moves. */
  moves(seat: Seat): Move[] {
    const moves = listMoves(this.rules, this.state, seat);
    if (moves.length === 0) throw new Error(`Seat ${seat} is to move, but has no move`);
    return moves;
  }

  /** `moves` for search, in a list that the next call fills again. A new one costs as much as a move. */
  borrowMoves(seat: Seat): readonly Move[] {
    const { borrowed } = this;
    // Setting the length would give the list's room back.
    while (borrowed.length > 0) borrowed.pop();
    this.movesRule(this.state, seat, borrowed);
    return borrowed.length > 0 ? borrowed : this.moves(seat);
  }

  /** Who would be told of this move, besides the mover. */
  audience(seat: Seat, move: Move): Audience {
    return this.rules.hidden?.audience(this.state, seat, move) ?? 'all';
  }

  /** What a bot in this seat is told. It shares nothing with the state, so the bot may do as it likes. */
  observe(seat: Seat, moves: readonly Move[]): Observation<State, Move, View> {
    const { rules, state } = this;
    const seen = { seat, view: cloneData(rules.view(state, seat)), moves: cloneData(moves) };
    return rules.hidden ? seen : { ...seen, state: cloneState(rules, state) };
  }

  /** `observe` without the copies, for Playbench's own bots, which change nothing. */
  peek(seat: Seat, moves: readonly Move[]): Observation<State, Move, View> {
    const { rules, state } = this;
    return { seat, view: rules.view(state, seat), moves, state: rules.hidden ? undefined : state };
  }

  /** Makes a legal move. */
  step(seat: Seat, move: Move, emit?: Emit<Event>): void {
    const { rules, chance, knowledge } = this;
    const audience = knowledge ? this.audience(seat, move) : 'all';
    chance.count = 0;
    this.applyRule(this.state, seat, move, chance, emit);
    this.length++;
    // Search would prove things about one roll of the dice, and take them for certain.
    if (chance.count > 0 && !rules.chance) {
      throw new Fault('chance', 'apply draws from its Rng, but the rules do not declare chance');
    }
    knowledge?.tell(seat, move, audience, chance);
  }

  /** `step` for playouts, which make millions of moves and ask nothing about any of them. */
  stepUnnoted(seat: Seat, move: Move): void {
    this.applyRule(this.state, seat, move, this.rng);
    this.length++;
  }

  /** Up to so many unnoted moves, each as likely as the others. Its own loop is a tenth quicker. */
  playAtRandom(limit: number): Outcome | undefined {
    const { state, rng, borrowed, applyRule, movesRule, outcomeRule, actorsRule } = this;
    for (let played = 0; ; played++) {
      const outcome = outcomeRule(state);
      if (outcome || played === limit) {
        this.length += played;
        return outcome;
      }
      const actors = actorsRule(state);
      const seat = actors.length === 1 ? actors[0] : this.nextActor;
      while (borrowed.length > 0) borrowed.pop();
      movesRule(state, seat, borrowed);
      const moves = borrowed.length > 0 ? borrowed : this.moves(seat);
      applyRule(state, seat, moves[rng.int(moves.length)], rng);
    }
  }
}
