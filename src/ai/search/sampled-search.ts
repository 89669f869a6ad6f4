import { sameData } from '../../engine/json.ts';
import { Knowledge } from '../../engine/knowledge.ts';
import type { Seat } from '../../engine/rules.ts';
import { Stepper } from '../../engine/stepper.ts';
import { cloneState, ENDLESS_AFTER, reaches } from '../../engine/turns.ts';
import { EdgeTable, NONE } from './edge-table.ts';
import { MoveCodes } from './move-codes.ts';
import { Playouts, randomMove } from './playout.ts';
import { select } from './sampled-choice.ts';
import { priorsOf, type Problem, type Searcher, type Standing } from './searcher.ts';
import { discountAfter, levelScore, utility } from './utility.ts';

/** The code under which the table counts the visits of a choice itself. No move has it. */
const ARRIVALS = -0x80000000;
/** A choice goes by its own results once it has come up this often, and once for each move. */
const FAMILIAR = 4;
/** One iteration in so many passes over the leading move, whose rivals may need a plan to pay. */
const RIVALS_EVERY = 4;

/** One imagined game, and the edges that will be credited with its result. */
interface Line {
  readonly stepper: Stepper;
  readonly knowledge: Knowledge;
  readonly edges: number[];
  readonly choosers: Seat[];
  /** By seat: whether it has met a choice that is new, so that all its later ones are new too. */
  readonly astray: boolean[];
  /** By seat: whether a move was kept from it. */
  readonly missed: boolean[];
}

/**
 * Information-set search, for games with chance or secrets. Each iteration invents a state that
 * fits the searcher's view. Each seat's choices are keyed by what that seat has observed: its own
 * views, and the moves that it was told of. Where that has seldom come up, the seat goes by the
 * moves alone, which many deals share. Nothing is proven.
 */
export class SampledSearch implements Searcher {
  readonly solved = false;
  private readonly table = new EdgeTable();
  private readonly codes = new MoveCodes();
  private readonly level: number;
  private readonly playouts: Playouts;
  private readonly main: Line;
  /** For another seat's own reckoning, in which the searcher's secrets are unknown. */
  private readonly aside: Line;
  private readonly rootMoves: readonly unknown[];
  private readonly rootCodes: readonly number[];
  private rootPriors: readonly number[] | undefined;
  private readonly rootKey: number;
  /** The mean of the plain scores after each of the root's moves. */
  private readonly values: Float64Array;
  private iterations = 0;
  private leader = 0;

  constructor(private readonly problem: Problem) {
    const { rules, observation, rng } = problem;
    const newLine = (): Line => ({
      stepper: new Stepper(rules, observation.state, rng),
      knowledge: new Knowledge(rules),
      ...{ edges: [], choosers: [], astray: [], missed: [] },
    });
    this.main = newLine();
    this.aside = newLine();
    this.level = levelScore(rules);
    this.playouts = new Playouts(rules, problem.guide);
    this.rootMoves = this.codes.distinct(observation.moves);
    this.rootCodes = this.rootMoves.map((move) => this.codes.encode(move));
    this.rootKey = rng.bits();
    this.values = new Float64Array(this.rootMoves.length);
  }

  iterate(): void {
    const { table, main, rootKey, rootCodes } = this;
    const { rules, observation, guide, exploration, rng } = this.problem;
    const { seat, view } = observation;
    const state = rules.hidden
      ? rules.hidden.sample(view, seat, rng)
      : cloneState(rules, observation.state);
    this.begin(main, state, 0, 0);
    const priors = (this.rootPriors ??= priorsOf(guide, state, seat, this.rootMoves));
    const isRivals = ++this.iterations % RIVALS_EVERY === 0 && rootCodes.length > 1 && !priors;
    const barred = isRivals ? this.leader : undefined;
    const choice = { codes: rootCodes, priors, key: rootKey, exploration, barred };
    const place = select(table, choice, this.level, rng);
    const edge = table.reach(rootKey, rootCodes[place], Infinity);
    const scores = this.playOn(main, seat, this.rootMoves[place], edge);
    const visits = table.visits[edge];
    this.values[place] += (scores[seat] - this.values[place]) * EdgeTable.shareOfNewest(visits);
    if (visits > table.visitsOf(table.find(rootKey, rootCodes[this.leader]))) this.leader = place;
  }

  standings(): Standing[] {
    const { table, rootCodes } = this;
    const { moves } = this.problem.observation;
    const places = new Map<unknown, number>();
    if (moves !== this.rootMoves) moves.forEach((move, index) => places.set(move, index));
    return rootCodes.map((code, place) => {
      const edge = table.find(this.rootKey, code);
      const visits = table.visitsOf(edge);
      return {
        index: places.get(this.rootMoves[place]) ?? place,
        visits,
        value: visits > 0 ? this.values[place] : 0.5,
        utility: visits > 0 ? table.mean[edge] : 0,
        prior: this.rootPriors?.[place] ?? 0,
        provenIn: undefined,
      };
    });
  }

  release(): void {}

  private begin(line: Line, state: unknown, length: number, origin: number): void {
    line.stepper.restart(state, length);
    line.stepper.knowledge = line.knowledge;
    line.knowledge.reset(origin);
    line.edges.length = line.choosers.length = line.astray.length = line.missed.length = 0;
  }

  /** Makes a line's first move, follows the trees, plays out, and credits the result. */
  private playOn(line: Line, mover: Seat, move: unknown, first: number) {
    const { stepper } = line;
    const { rules } = this.problem;
    this.credit(line, mover, first);
    this.advance(line, mover, move);
    let inTree = this.table.visitsOf(first) > 0;
    while (inTree && stepper.length < ENDLESS_AFTER && !stepper.outcome) {
      const seat = stepper.nextActor;
      if (rules.unscored?.includes(seat)) this.advance(line, seat, randomMove(stepper, seat));
      else inTree = this.choose(line, seat);
    }
    const scores = this.playouts.finish(stepper);
    const discount = discountAfter(stepper.length);
    line.edges.forEach((edge, step) => {
      this.table.record(edge, utility(scores[line.choosers[step]], discount, this.level));
    });
    return scores;
  }

  /** Makes one seat's move in the tree. Returns whether the tree goes on beyond it. */
  private choose(line: Line, seat: Seat): boolean {
    const { table, codes: known, level } = this;
    const { stepper, knowledge } = line;
    const { guide, exploration, rng, maxBytes } = this.problem;
    const room = maxBytes - known.bytes;
    if (room <= 0) return false;
    const moves = known.distinct(stepper.moves(seat));
    const codes = moves.map((move) => known.encode(move));
    const sharedKey = knowledge.history(seat);
    const isForced = moves.length === 1;
    const arrive = (key: number) => {
      const counter = table.reach(key, ARRIVALS, room);
      return counter === NONE ? 0 : table.visits[counter]++;
    };
    const familiar = Math.max(FAMILIAR, moves.length);
    // A view costs more than a move, so none is asked for until these moves have come up often.
    if (!isForced && !line.astray[seat]) line.astray[seat] = arrive(sharedKey) < familiar;
    const ownKey = line.astray[seat] || isForced ? undefined : knowledge.look(seat, stepper.state);
    const arrived = ownKey === undefined ? 0 : arrive(ownKey);
    if (!isForced) line.astray[seat] = arrived === 0;
    const priors = isForced ? undefined : priorsOf(guide, stepper.state, seat, moves);

    let place: number;
    if (ownKey === undefined || arrived < familiar) {
      place = select(table, { codes, priors, key: sharedKey, exploration }, level, rng);
    } else if (line === this.main && this.reckon(seat, moves, { codes, priors, key: ownKey })) {
      place = select(table, { codes, priors, key: ~ownKey, exploration: 0 }, level, rng);
      this.advance(line, seat, moves[place]);
      return true;
    } else {
      place = select(table, { codes, priors, key: ownKey, sharedKey, exploration }, level, rng);
    }
    const shared = table.reach(sharedKey, codes[place], room);
    this.credit(line, seat, shared);
    if (ownKey !== undefined) this.credit(line, seat, table.reach(ownKey, codes[place], room));
    this.advance(line, seat, moves[place]);
    return table.visitsOf(shared) > 0;
  }

  /**
   * Every sample holds the searcher's real secrets, so a seat that learned from those would play as
   * if it knew them. It learns from a state invented for its own view instead. That isn't done after
   * a secret move: the trees model those better than an invented one. Returns whether it was done.
   */
  private reckon(
    seat: Seat,
    moves: readonly unknown[],
    choice: { codes: readonly number[]; priors: readonly number[] | undefined; key: number },
  ): boolean {
    const { table, main, aside } = this;
    const { rules, observation, exploration, rng, maxBytes } = this.problem;
    if (!rules.hidden || seat === observation.seat || main.missed[seat]) return false;
    const state = rules.hidden.sample(rules.view(main.stepper.state, seat), seat, rng);
    this.begin(aside, state, main.stepper.length, choice.key);
    const fits = !aside.stepper.outcome && rules.actors(state).includes(seat);
    if (!fits || !sameData(this.codes.distinct(aside.stepper.moves(seat)), moves)) return false;
    const key = ~choice.key;
    const place = select(table, { ...choice, key, exploration }, this.level, rng);
    const edge = table.reach(key, choice.codes[place], maxBytes - this.codes.bytes);
    this.playOn(aside, seat, moves[place], edge);
    return edge !== NONE;
  }

  private credit(line: Line, seat: Seat, edge: number): void {
    if (edge === NONE) return;
    line.edges.push(edge);
    line.choosers.push(seat);
  }

  private advance({ stepper, missed }: Line, mover: Seat, move: unknown): void {
    const audience = stepper.audience(mover, move);
    for (let seat = 0; audience !== 'all' && seat < stepper.rules.seats; seat++) {
      missed[seat] ||= seat !== mover && !reaches(audience, seat);
    }
    stepper.step(mover, move);
  }
}
