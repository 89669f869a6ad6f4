import type { Observation } from './bot.ts';
import { InputError, messageOf, quote, RulesError } from './errors.ts';
import { Fault, faultOf } from './fault.ts';
import type { Game } from './game.ts';
import { frozenCopy } from './json.ts';
import { formatTurn, parseTurn } from './notation.ts';
import { parseData } from './parse.ts';
import { randomSeed, Rng } from './rng.ts';
import type { Audience, Outcome, Rules, Seat, Viewer } from './rules.ts';
import { Snapshots } from './snapshots.ts';
import { Stepper } from './stepper.ts';
import { strictRules } from './strict.ts';
import { cloneState, isLegal, reaches } from './turns.ts';

const SNAPSHOT_EVERY = { moves: 64, ticks: 512 };

/** One move in the log. It holds secrets: give players a `frame` and `events` instead. */
export interface Entry<Move = unknown, Event = unknown> {
  readonly seat: Seat;
  readonly move: Move;
  /** The move in notation. */
  readonly text: string;
  /** The move as match files and `--moves` write it, with its seat where several could act. */
  readonly turn: string;
  readonly audience: Audience;
  readonly events: readonly { readonly event: Event; readonly to: Audience }[];
  /** Whether an event revealed a secret, or chance was drawn. */
  readonly reveals: boolean;
}

export type PlayResult<Move = unknown, Event = unknown> =
  | { readonly ok: true; readonly entry: Entry<Move, Event> }
  | { readonly ok: false; readonly reason: string };

/** All that one viewer may know of a match at one moment, as plain data. */
export interface Frame<Move = unknown, View = unknown> {
  readonly viewer: Viewer;
  readonly view: View;
  readonly actors: readonly Seat[];
  /** The viewer's legal moves. */
  readonly moves: readonly Move[];
  /** The moves that the viewer was told of. Empty in a real-time game, where they are countless. */
  readonly history: readonly { readonly seat: Seat; readonly text: string }[];
  readonly outcome: Outcome | null;
}

export interface MatchSettings<Options> {
  /** What is left out takes its default. */
  readonly options?: Options | Partial<Options>;
  readonly seed?: string;
  readonly rulesVersion?: number;
  /** Marks a match that began before the game had these options. */
  readonly newDefaults?: readonly string[];
}

/** The authority over one match: it judges moves, keeps the log, and rewinds. */
export class Match<
  State = unknown,
  Move = unknown,
  View = unknown,
  Options = unknown,
  Event = unknown,
> {
  readonly options: Options;
  readonly seed: string;
  readonly rulesVersion: number;
  readonly newDefaults: readonly string[];
  readonly rules: Rules<State, Move, View, Event>;

  private readonly strict: Rules<State, Move, View, Event>;
  private readonly stepper: Stepper<State, Move, View, Event>;
  private readonly entries: Entry<Move, Event>[] = [];
  private readonly snapshots: Snapshots<State>;
  private ruling: Outcome | undefined;

  constructor(
    readonly game: Game<State, Move, View, Options, Event>,
    settings: MatchSettings<Options> = {},
  ) {
    this.options = frozenCopy(parseData(game.options, settings.options ?? {}, 'Bad option'));
    this.seed = settings.seed ?? randomSeed();
    this.rulesVersion = settings.rulesVersion ?? game.rulesVersion;
    this.newDefaults = settings.newDefaults ?? [];
    this.rules = this.guard('rules', () => game.rules(this.options, this.rulesVersion));
    this.strict = strictRules(this.rules);
    this.stepper = this.guard('setup', () => Stepper.start(this.strict, new Rng(this.seed)));
    this.snapshots = new Snapshots(SNAPSHOT_EVERY[this.rules.tickRate ? 'ticks' : 'moves']);
    this.takeSnapshot();
  }

  /** How many moves lead to the present state. It is below `length` after an undo. */
  get position(): number {
    // A fault in `rules` or `setup` is reported before there is a stepper.
    return this.stepper?.length ?? 0;
  }

  /** How many moves the log holds, undone ones included. */
  get length(): number {
    return this.entries.length;
  }

  get log(): readonly Entry<Move, Event>[] {
    return this.entries;
  }

  /** The moves up to the present state, as match files and `--moves` write them. */
  get turns(): string[] {
    return this.entries.slice(0, this.position).map((entry) => entry.turn);
  }

  /** The outcome given by `end`, while the match stands at its last move. */
  get verdict(): Outcome | undefined {
    return this.position === this.entries.length ? this.ruling : undefined;
  }

  get outcome(): Outcome | undefined {
    return this.verdict ?? this.guard('outcome', () => frozenCopy(this.stepper.outcome));
  }

  get actors(): readonly Seat[] {
    return this.outcome
      ? []
      : this.guard('actors', () => [...this.strict.actors(this.stepper.state)]);
  }

  /** The actors that the match is waiting for. */
  get awaited(): readonly Seat[] {
    const { rules, actors } = this;
    if (actors.length === 0) return actors;
    return this.guard('awaited', () => [...(rules.awaited?.(this.stepper.state) ?? actors)]);
  }

  /** Whom to ask next, or `undefined` when the match is over. */
  get nextActor(): Seat | undefined {
    return this.outcome ? undefined : this.guard('actors', () => this.stepper.nextActor);
  }

  moves(viewer: Viewer): readonly Move[] {
    if (viewer === 'spectator' || !this.actors.includes(viewer)) return [];
    return this.guard('moves', () => frozenCopy(this.stepper.moves(viewer)));
  }

  view(viewer: Viewer): View {
    return this.guard('view', () => frozenCopy(this.strict.view(this.stepper.state, viewer)));
  }

  frame(viewer: Viewer): Frame<Move, View> {
    const history = this.entries
      .slice(0, this.rules.tickRate ? 0 : this.position)
      .filter((entry) => entry.seat === viewer || reaches(entry.audience, viewer))
      .map(({ seat, text }) => ({ seat, text }));
    const { actors, outcome = null } = this;
    return { viewer, view: this.view(viewer), actors, moves: this.moves(viewer), history, outcome };
  }

  /** The events that a viewer may see, from position `since` (by default, of the last move). */
  events(viewer: Viewer, since = this.position - 1): Event[] {
    return this.entries
      .slice(Math.max(0, since), this.position)
      .flatMap((entry) => entry.events.filter(({ to }) => reaches(to, viewer)))
      .map(({ event }) => event);
  }

  /** What a bot in this seat is told. */
  observe(seat: Seat): Observation<State, Move, View> {
    const moves = this.moves(seat);
    return this.guard('view', () => this.stepper.observe(seat, moves));
  }

  /** A copy of the whole state, secrets included, for solvers and the lab. */
  copyState(): State {
    return cloneState(this.rules, this.stepper.state);
  }

  /** Makes a move, or refuses it and changes nothing. A new move discards undone ones. */
  play(seat: Seat, move: Move): PlayResult<Move, Event> {
    const reason = this.refusal(seat, move);
    if (reason !== undefined) return { ok: false, reason };
    const before = this.position;
    const entry = this.applyMove(seat, move);
    this.entries.length = before;
    this.snapshots.dropAfter(before);
    this.ruling = undefined;
    this.entries.push(entry);
    if (this.position % this.snapshots.every === 0) this.takeSnapshot();
    return { ok: true, entry };
  }

  /** `play`, for a move in notation. */
  playText(seat: Seat, text: string): PlayResult<Move, Event> {
    let move: Move;
    try {
      move = this.rules.notation.parse(text);
    } catch (error) {
      const detail = error instanceof InputError ? ` ${error.message}` : '';
      return { ok: false, reason: `${quote(text)} is not a move.${detail}` };
    }
    return this.play(seat, move);
  }

  /** Whether the seat may make this move now. The text must be a move in notation. */
  allows(seat: Seat, text: string): boolean {
    return this.refusal(seat, this.rules.notation.parse(text)) === undefined;
  }

  /** Plays moves such as `e5` or `1:e5`, and throws at the first that is refused. */
  playTurns(turns: readonly string[], source = 'Bad move'): void {
    for (const [index, turn] of turns.entries()) {
      const { seat = this.nextActor ?? 0, text } = parseTurn(turn);
      const result = this.playText(seat, text);
      if (!result.ok) {
        throw new InputError(`${source}: move ${index + 1}, ${quote(turn)}: ${result.reason}`);
      }
    }
  }

  /** Ends the match from outside the rules, as a resignation or a clock does. */
  end(verdict: Outcome): void {
    if (this.outcome) throw new Error('The match is already over.');
    this.entries.length = this.position;
    this.ruling = frozenCopy(verdict);
  }

  /** Steps one move back. Returns whether there was one. */
  undo(): boolean {
    if (this.position === 0) return false;
    this.jump(this.position - 1);
    return true;
  }

  redo(): boolean {
    if (this.position === this.entries.length) return false;
    this.jump(this.position + 1);
    return true;
  }

  /** Goes to the state after `position` moves, and keeps the log. */
  jump(position: number): void {
    if (!Number.isInteger(position) || position < 0 || position > this.entries.length) {
      throw new InputError(`There is no move ${position}: the match has ${this.entries.length}.`);
    }
    if (position < this.position || this.snapshots.before(position).position > this.position)
      this.rebuild(position);
    else this.advance(position);
  }

  private refusal(seat: Seat, move: Move): string | undefined {
    if (this.outcome) return 'The match is over.';
    if (!Number.isInteger(seat) || seat < 0 || seat >= this.rules.seats) {
      return `There is no seat ${seat}: seats go from 0 to ${this.rules.seats - 1}.`;
    }
    if (!this.actors.includes(seat)) return 'It is not your turn.';
    return this.guard('moves', () => {
      if (isLegal(this.strict, this.stepper.state, seat, move)) return undefined;
      return (
        this.strict.whyIllegal?.(this.stepper.state, seat, move) ?? 'That move is not legal now.'
      );
    });
  }

  private applyMove(seat: Seat, given: Move): Entry<Move, Event> {
    const { strict: rules, stepper, position } = this;
    const move = frozenCopy(given);
    const text = this.guard('notation.format', () => rules.notation.format(move));
    const turn = formatTurn(seat, text, this.actors.length === 1);
    const events: { event: Event; to: Audience }[] = [];
    let reveals = false;
    try {
      const audience = frozenCopy(stepper.audience(seat, move));
      stepper.step(seat, move, (event, visibility) => {
        events.push(frozenCopy({ event, to: visibility.to }));
        reveals ||= visibility.reveals;
      });
      reveals ||= stepper.draws.length > 0;
      return { seat, move, text, turn, audience, events, reveals };
    } catch (cause) {
      // The state is changed in place, so it may be half-way through the move.
      this.rebuild(position);
      const problem = cause instanceof Fault ? cause.problem : `apply threw: ${messageOf(cause)}`;
      throw new RulesError(problem, this.seed, [...this.turns, turn], { cause });
    }
  }

  private rebuild(position: number): void {
    const { state, rng, position: start } = this.snapshots.before(position);
    this.stepper.restart(cloneState(this.rules, state), start);
    this.stepper.rng.restore(rng);
    this.advance(position);
  }

  private advance(position: number): void {
    while (this.position < position) {
      const { seat, move } = this.entries[this.position];
      this.stepper.step(seat, move);
    }
  }

  private takeSnapshot(): void {
    const { position, stepper } = this;
    this.snapshots.add({ position, state: this.copyState(), rng: stepper.rng.save() });
  }

  /** Runs code that calls the rules, and reports what it throws with this seed and these moves. */
  guard<T>(name: string, call: () => T): T {
    try {
      return call();
    } catch (cause) {
      const fault = faultOf(name, cause);
      if (!(fault instanceof Fault)) throw fault;
      throw new RulesError(fault.problem, this.seed, [...this.turns, ...fault.line], { cause });
    }
  }
}
