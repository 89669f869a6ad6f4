// A bot, and what a review does to it: bans, orders, scripts and slips.
import type { BotSpec } from '../../../ai/bot-spec.ts';
import type { Bot, Thinking } from '../../../engine/bot.ts';
import { Fault } from '../../../engine/fault.ts';
import { sameData } from '../../../engine/json.ts';
import type { Rng } from '../../../engine/rng.ts';
import type { Seat } from '../../../engine/rules.ts';
import type { Stepper } from '../../../engine/stepper.ts';
import { fits, isPass, type Choice, type Reader, type Wording } from './wording.ts';

export interface Restraint {
  /** It never takes this, unless it has no other move. */
  readonly ban?: Choice;
  /** It takes this whenever it can, in place of any other of the same family. */
  readonly force?: Choice;
}

export interface Style extends Restraint {
  readonly bot: BotSpec;
  /** Whether the bot plans under rules that include the ban, as only the solver can. */
  readonly knowsBan?: boolean;
  /** For each game it draws one of these orders, unless it has a `force` of its own. */
  readonly mix?: readonly { readonly force?: Choice; readonly weight: number }[];
  /** The share of its moves that are random. */
  readonly slips?: number;
  /** It takes the first of `prefers` that it can, or else any move. The bot only passes, and makes `routine` moves. */
  readonly script?: {
    readonly prefers: readonly Choice[];
    readonly routine: readonly string[];
    /** Whether it passes, if it can, in place of taking any move. */
    readonly isPicky?: boolean;
  };
}

/** One seat's decision. Wordings are read only if somebody asks. */
export class Turn {
  private read: Wording[] | undefined;

  constructor(
    readonly stepper: Stepper,
    readonly seat: Seat,
    readonly moves: readonly unknown[],
    private readonly reader: Reader,
  ) {}

  get wordings(): readonly Wording[] {
    return (this.read ??= this.reader.read(this.stepper.state, this.seat, this.moves));
  }

  placesWhere(test: (wording: Wording) => boolean): number[] {
    const places: number[] = [];
    this.wordings.forEach((wording, place) => test(wording) && places.push(place));
    return places;
  }
}

/** `prefix-name` belongs to the family `prefix`, as `prefix name` does. */
export const isOfFamily = (family: string, { label }: Wording) =>
  family === '' || (label.startsWith(family) && /^[ _-]/.test(label.slice(family.length)));

/** The places of the moves that a restraint leaves, if it forbids the move that was wanted. */
export function overruled({ ban, force }: Restraint, turn: Turn, wanted: number) {
  const wording = turn.wordings[wanted];
  const isBanned = (one: Wording) => ban !== undefined && fits(ban, one);
  if (force && !fits(force, wording) && isOfFamily(force.family, wording)) {
    const places = turn.placesWhere((other) => fits(force, other) && !isBanned(other));
    if (places.length > 0) return places;
  }
  const places = isBanned(wording) ? turn.placesWhere((other) => !isBanned(other)) : [];
  return places.length > 0 ? places : undefined;
}

const styles = new WeakMap<Style, WeakMap<Restraint, Style>>();

/** The same object each time, so that a table builds its player once. */
export function restrained(style: Style, restraint: Restraint): Style {
  const known = styles.get(style) ?? new WeakMap<Restraint, Style>();
  const made = known.get(restraint) ?? { ...style, ...restraint };
  styles.set(style, known.set(restraint, made));
  return made;
}

export class Player {
  constructor(
    readonly style: Style,
    private readonly bot: Bot,
    /** Chooses among a few moves, where a game's own bot will not. */
    private readonly standIn: Bot,
    private readonly thinking: Thinking,
  ) {}

  /** The place of its move. */
  choose(turn: Turn, rng: Rng): number {
    const { slips, script, ban, force } = this.style;
    if (slips && rng.chance(slips)) return rng.int(turn.moves.length);
    const wanted = this.ask(this.bot, turn, turn.moves, rng);
    if (script) return this.scripted(script, turn, wanted, rng);
    const places = (ban ?? force) && overruled(this.style, turn, wanted);
    return places ? this.chooseAmong(turn, places, rng) : wanted;
  }

  chooseAmong(turn: Turn, places: readonly number[], rng: Rng): number {
    if (places.length === 1) return places[0];
    const moves = places.map((place) => turn.moves[place]);
    const isOwn = this.style.bot.kind === 'game';
    const trusts = !isOwn && this.style.bot.kind !== 'solver';
    return places[this.ask(trusts ? this.bot : this.standIn, turn, moves, rng)];
  }

  private scripted(script: NonNullable<Style['script']>, turn: Turn, wanted: number, rng: Rng) {
    const isRoutine = (wording: Wording) => script.routine.some((one) => isOfFamily(one, wording));
    if (isRoutine(turn.wordings[wanted])) return wanted;
    for (const choice of script.prefers) {
      const places = turn.placesWhere((wording) => fits(choice, wording));
      if (places.length > 0) return rng.pick(places);
    }
    if (isPass(turn.wordings[wanted])) return wanted;
    const [routine, passes] = [isRoutine, isPass].map((test) =>
      script.isPicky ? turn.placesWhere(test) : [],
    );
    if (passes.length > 0) return (routine.length > 0 ? routine : passes)[0];
    return rng.pick(turn.placesWhere((wording) => !isPass(wording) && !isRoutine(wording)));
  }

  private ask(
    bot: Bot,
    { stepper, seat }: Pick<Turn, 'stepper' | 'seat'>,
    moves: readonly unknown[],
    rng: Rng,
  ): number {
    const isOwn = bot === this.bot && this.style.bot.kind === 'game';
    const observation = isOwn ? stepper.observe(seat, moves) : stepper.peek(seat, moves);
    const { move } = bot.decide(observation, rng, this.thinking);
    const place = moves.indexOf(move);
    const found = place >= 0 ? place : moves.findIndex((other) => sameData(other, move));
    if (found >= 0) return found;
    // Rules with `isLegal` may allow it, but an experiment can only restrain the moves that are listed.
    if (bot !== this.standIn) return this.ask(this.standIn, { stepper, seat }, moves, rng);
    throw new Fault('throws', `A bot chose ${JSON.stringify(move)}, which moves does not list`);
  }
}
