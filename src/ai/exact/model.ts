import type { Bot } from '../../engine/bot.ts';
import { DrawWalk, type Listing } from '../../engine/draw-walk.ts';
import { Rng } from '../../engine/rng.ts';
import type { Rules, Seat } from '../../engine/rules.ts';
import { Stepper } from '../../engine/stepper.ts';
import { cloneState } from '../../engine/turns.ts';
import { MoveCodes } from '../search/move-codes.ts';
import type { Meter } from './column.ts';
import { DataTable } from './data-table.ts';

/** The most ways that are listed, and how many samples stand in for more. */
const CHANCE = { most: 50_000, samples: 64 };
const BOT = { most: 2000, fewestSamples: 8, mostSamples: 200, iterations: 50_000 };
const MOST_DEALS = 100_000;
const CERTAIN = [1];

export type Outcomes = Pick<Listing<unknown>, 'results' | 'odds'>;

/** What could not be listed in full, so that an answer is an estimate. */
export type Doubt = 'deal' | 'chance' | 'fraction' | 'bot';

export interface Turn {
  readonly seat: Seat;
  /** Without repeats. */
  readonly moves: readonly unknown[];
  /** How likely each move is, if the seat is played by a bot or by chance, and not by the solver. */
  readonly odds: readonly number[] | undefined;
}

/** A game as the solver sees it: every move of a state, with all that chance can make of it. */
export class Model {
  readonly doubts = new Set<Doubt>();
  /** Whether several seats could act at once in some state. */
  hasOverlap = false;
  readonly rng = new Rng('solver');
  private readonly walk = new DrawWalk();
  private readonly walking: Stepper;
  private readonly sampling: Stepper;
  private readonly codes = new MoveCodes();
  private readonly asked: DataTable;
  private botCost = 1;
  private readonly replies: (readonly number[])[] = [];

  /** `bots` holds the seats that the solver doesn't play. */
  constructor(
    readonly rules: Rules,
    private readonly meter: Meter,
    private readonly bots: readonly (Bot | undefined)[] = [],
  ) {
    this.walking = new Stepper(rules, undefined, this.walk);
    this.sampling = new Stepper(rules, undefined, this.rng);
    this.asked = new DataTable(meter);
  }

  /** Whether the solver chooses this seat's moves. */
  plays(seat: Seat): boolean {
    return !this.bots[seat] && !this.rules.unscored?.includes(seat);
  }

  /** Who moves in a state that is not finished. An unscored seat moves at random, as in search. */
  turn(state: unknown): Turn {
    const { sampling: stepper } = this;
    stepper.restart(state);
    const seat = stepper.nextActor;
    this.hasOverlap ||= this.rules.actors(state).length > 1;
    const moves = this.codes.distinct(stepper.moves(seat));
    if (this.plays(seat)) return { seat, moves, odds: undefined };
    const bot = this.bots[seat];
    const odds = bot ? this.ask(bot, seat, moves) : moves.map(() => 1 / moves.length);
    return { seat, moves, odds };
  }

  /** The state after a move, in a game without chance. */
  after(state: unknown, seat: Seat, move: unknown): unknown {
    const { sampling: stepper } = this;
    stepper.restart(cloneState(this.rules, state));
    stepper.step(seat, move);
    return stepper.state;
  }

  outcomes(state: unknown, seat: Seat, move: unknown): Outcomes {
    if (!this.rules.chance) return { results: [this.after(state, seat, move)], odds: CERTAIN };
    const step = (stepper: Stepper) => {
      stepper.restart(cloneState(this.rules, state));
      stepper.stepUnnoted(seat, move);
      return stepper.state;
    };
    const listed = this.noted(this.walk.list(() => step(this.walking), CHANCE.most));
    return listed ?? this.sample('chance', CHANCE.samples, () => step(this.sampling));
  }

  /** Every way in which the game can begin, unless there are too many. */
  deals(): Outcomes | undefined {
    return this.noted(this.walk.list(() => this.rules.setup(this.walk), MOST_DEALS));
  }

  sample<T>(doubt: Doubt, count: number, draw: () => T): { results: T[]; odds: number[] } {
    this.doubts.add(doubt);
    return {
      results: Array.from({ length: count }, draw),
      odds: Array<number>(count).fill(1 / count),
    };
  }

  private noted<T>(listing: Listing<T> | undefined): Listing<T> | undefined {
    if (listing && !listing.exact) this.doubts.add('fraction');
    return listing;
  }

  /** A script's few draws are listed as a die's are. A search makes too many, and is asked several times. */
  private ask(bot: Bot, seat: Seat, moves: readonly unknown[]): readonly number[] {
    if (moves.length === 1) return CERTAIN;
    const { sampling: stepper, rules, codes } = this;
    const { view, state } = stepper.peek(seat, moves);
    const question = this.asked.add([seat, rules.hidden ? view : state, moves]);
    if (question < this.replies.length) return this.replies[question];
    const decide = (rng: Rng) => {
      const { move, iterations } = bot.decide(stepper.observe(seat, moves), rng);
      this.botCost = Math.max(this.botCost, iterations);
      return move;
    };
    const listed = this.doubts.has('bot')
      ? undefined
      : this.walk.list(() => decide(this.walk), BOT.most);
    // The first questions are the ones that come up most, so they get the most samples.
    const afforded = Math.floor(BOT.iterations / this.botCost / (1 + question / 16));
    const samples = Math.min(BOT.mostSamples, Math.max(BOT.fewestSamples, afforded));
    const { results, odds } =
      this.noted(listed) ?? this.sample('bot', samples, () => decide(this.rng));
    const byMove = new Map<number, number>();
    results.forEach((move, run) => {
      const code = codes.encode(move);
      byMove.set(code, (byMove.get(code) ?? 0) + odds[run]);
    });
    const reply = moves.map((move) => byMove.get(codes.encode(move)) ?? 0);
    if (reply.reduce((sum, share) => sum + share) < 0.999) {
      throw new Error('The bot chose a move that moves does not list');
    }
    this.replies.push(reply);
    this.meter.bytes += 64 + 8 * reply.length;
    return reply;
  }
}
