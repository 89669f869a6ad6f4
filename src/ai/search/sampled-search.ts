import { digest } from '../../engine/digest.ts';
import { sameData } from '../../engine/json.ts';
import type { Known } from '../../engine/knowledge.ts';
import type { Seat } from '../../engine/rules.ts';
import { ENDLESS_AFTER } from '../../engine/turns.ts';
import { EdgeTable, NONE } from './edge-table.ts';
import { Line } from './line.ts';
import { MoveCodes } from './move-codes.ts';
import { Playouts, randomMove } from './playout.ts';
import { Choice } from './sampled-choice.ts';
import { priorsOf, type Problem, type Searcher, type Standing } from './searcher.ts';
import { levelScore } from './utility.ts';

/** A choice goes by its own results once it has come up this often, and once for each move. */
const FAMILIAR = 4;
/** One iteration in so many passes over the leading move, whose rivals may need a plan to pay. */
const RIVALS_EVERY = 4;
/** A reckoning costs a playout. Once a choice is so many times familiar, few of its visits get one. */
const SETTLED = { after: 3, every: 4 };
/** Early in a line a forced move needs no node. Later the tree must grow to it, or a line might not end. */
const FORCED_FREELY = 32;
/** A kept table also holds what is no longer reachable. Past this share of the cap, it is dropped. */
const STALE_AT = 1 / 4;

/** A later choice of the searcher's own, from which its next search could go on. */
interface Foreseen {
  readonly key: number;
  readonly known: Known;
}

/**
 * Information-set search, for games with chance or secrets. Each iteration invents a state that
 * fits the searcher's view. Each seat's choices are keyed by what that seat has observed: its own
 * views, and the moves that it was told of. Where that has seldom come up, the seat goes by the
 * moves alone, which many deals share. Nothing is proven.
 */
export class SampledSearch implements Searcher {
  readonly solved = false;
  private table = new EdgeTable();
  private codes = new MoveCodes();
  private readonly level: number;
  private readonly playouts: Playouts;
  private readonly main: Line;
  /** For another seat's own reckoning, in which the searcher's secrets are unknown. */
  private readonly aside: Line;
  private readonly root: Choice;
  private rootKey: number;
  private rootKnown: Known;
  /** By the digest of the searcher's view. */
  private readonly foreseen: Map<number, Foreseen> | undefined;
  /** The mean of the plain scores after each of the root's moves. */
  private readonly values: Float64Array;
  private iterations = 0;
  private leader = 0;

  constructor(private readonly problem: Problem) {
    const { rules, observation, rng, remembers } = problem;
    this.level = levelScore(rules);
    this.main = new Line(problem, this.level);
    this.aside = new Line(problem, this.level);
    this.playouts = new Playouts(rules, problem.guide);
    this.root = new Choice(this.level, rng);
    this.root.moves = this.codes.distinct(observation.moves, this.root.codes);
    this.foreseen = remembers ? new Map() : undefined;
    this.rootKey = rng.bits();
    this.main.knowledge.reset(0);
    this.rootKnown = this.main.knowledge.save();
    this.values = new Float64Array(this.root.moves.length);
  }

  inherit(earlier: Searcher): void {
    const { observation, maxBytes } = this.problem;
    if (!(earlier instanceof SampledSearch)) return;
    if (earlier.table.bytes + earlier.codes.bytes > maxBytes * STALE_AT) return;
    const found = earlier.foreseen?.get(digest(observation.view, observation.seat));
    if (!found) return;
    this.rootKey = found.key;
    this.rootKnown = found.known;
    this.table = earlier.table;
    this.codes = earlier.codes;
    this.codes.distinct(this.root.moves, this.root.codes);
    // Below the root only utilities were kept, which are within 0.04 of the plain scores.
    this.standings().forEach(({ utility }, place) => (this.values[place] = utility));
  }

  iterate(): void {
    const { table, main, root, rootKey } = this;
    const { rules, observation, guide, exploration, rng } = this.problem;
    const { seat, view } = observation;
    const state = rules.hidden
      ? rules.hidden.sample(view, seat, rng)
      : main.stepper.copy(observation.state);
    main.restart(state, 0);
    main.knowledge.restore(this.rootKnown);
    root.priors ??= priorsOf(guide, state, seat, root.moves);
    const isRivals = ++this.iterations % RIVALS_EVERY === 0 && root.moves.length > 1;
    root.barred = isRivals && !root.priors ? this.leader : NONE;
    const place = root.select(table, rootKey, exploration);
    const edge = table.reach(rootKey, root.codes[place], Infinity);
    const scores = this.playOn(main, seat, root.moves[place], edge);
    const visits = table.visitsOf(edge);
    this.values[place] += (scores[seat] - this.values[place]) * EdgeTable.shareOfNewest(visits);
    if (visits > table.visitsOf(table.find(rootKey, root.codes[this.leader]))) this.leader = place;
  }

  standings(): Standing[] {
    const { table, root } = this;
    const { moves } = this.problem.observation;
    const places = new Map<unknown, number>();
    if (moves !== root.moves) moves.forEach((move, index) => places.set(move, index));
    return root.moves.map((move, place) => {
      const edge = table.find(this.rootKey, root.codes[place]);
      const visits = table.visitsOf(edge);
      return {
        index: places.get(move) ?? place,
        visits,
        value: visits > 0 ? this.values[place] : 0.5,
        utility: table.meanOf(edge),
        prior: root.priors?.[place] ?? 0,
        provenIn: undefined,
      };
    });
  }

  release(): void {}

  /** Makes a line's first move, follows the trees, plays out, and credits the result. */
  private playOn(line: Line, mover: Seat, move: unknown, first: number) {
    const { stepper } = line;
    const { unscored } = this.problem.rules;
    line.credit(mover, first);
    line.advance(mover, move);
    let inTree = this.table.visitsOf(first) > 0;
    while (inTree && stepper.length < ENDLESS_AFTER && !stepper.outcome) {
      const seat = stepper.nextActor;
      if (unscored?.includes(seat)) line.advance(seat, randomMove(stepper, seat));
      else inTree = this.choose(line, seat);
    }
    const scores = this.playouts.finish(stepper);
    line.backUp(this.table, scores);
    return scores;
  }

  /** Makes one seat's move in the tree. Returns whether the tree goes on beyond it. */
  private choose(line: Line, seat: Seat): boolean {
    const { table } = this;
    const { stepper, knowledge, choice } = line;
    const { guide, exploration, maxBytes } = this.problem;
    const room = maxBytes - this.codes.bytes;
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
    const ownKey = looks ? knowledge.look(seat, stepper.state) : undefined;
    const arrived = ownKey === undefined ? 0 : table.arrive(ownKey, room);
    line.astray[seat] = arrived === 0;
    choice.priors = priorsOf(guide, stepper.state, seat, moves);

    let place: number;
    if (ownKey === undefined || arrived < familiar) {
      place = choice.select(table, sharedKey, exploration);
    } else if (
      line === this.main &&
      this.reckon(
        seat,
        ownKey,
        arrived / familiar >= SETTLED.after && arrived % SETTLED.every !== 0,
      )
    ) {
      line.advance(seat, moves[choice.select(table, ~ownKey, 0)]);
      return true;
    } else {
      if (arrived === familiar && line === this.main) this.foresee(seat, ownKey);
      place = choice.select(table, ownKey, exploration, sharedKey);
    }
    const shared = table.reach(sharedKey, choice.codes[place], room);
    const own = ownKey === undefined ? NONE : table.reach(ownKey, choice.codes[place], room);
    line.credit(seat, shared);
    line.credit(seat, own);
    line.advance(seat, moves[place]);
    return table.visitsOf(shared) > 0;
  }

  /** After a move that was kept from the searcher, the others' keys would be those of one guess. */
  private foresee(seat: Seat, key: number): void {
    const { foreseen, main } = this;
    const { rules, observation } = this.problem;
    if (!foreseen || seat !== observation.seat || main.missed[seat]) return;
    const view = digest(rules.view(main.stepper.state, seat), seat);
    if (!foreseen.has(view)) foreseen.set(view, { key, known: main.knowledge.save() });
  }

  /**
   * Every sample holds the searcher's real secrets, so a seat that learned from those would play as
   * if it knew them. It learns from a state invented for its own view instead. That isn't done after
   * a secret move: the trees model those better than an invented one. Returns whether it was done.
   */
  private reckon(seat: Seat, ownKey: number, mayRest: boolean): boolean {
    const { table, main, aside } = this;
    const { rules, observation, exploration, rng, maxBytes } = this.problem;
    if (!rules.hidden || seat === observation.seat || main.missed[seat]) return false;
    const { moves, codes } = main.choice;
    if (mayRest && moves.some((_, place) => table.find(~ownKey, codes[place]) !== NONE))
      return true;
    const state = rules.hidden.sample(rules.view(main.stepper.state, seat), seat, rng);
    aside.restart(state, main.stepper.length);
    aside.knowledge.reset(ownKey);
    const fits = !aside.stepper.outcome && rules.actors(state).includes(seat);
    if (!fits || !sameData(this.codes.distinct(aside.stepper.moves(seat)), moves)) return false;
    const place = main.choice.select(table, ~ownKey, exploration);
    const edge = table.reach(~ownKey, codes[place], maxBytes - this.codes.bytes);
    this.playOn(aside, seat, moves[place], edge);
    return edge !== NONE;
  }
}
