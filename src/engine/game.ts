import { z } from 'zod';
import type { OwnBot } from './bot.ts';
import { InputError, quote } from './errors.ts';
import { Fault } from './fault.ts';
import { isRecord } from './json.ts';
import { jsonNotation } from './notation.ts';
import type { Rules } from './rules.ts';
import { sheetFiles } from './sheets/sheet-file.ts';

/** A game's own bots: one kind of bot, and named settings for it. */
export interface Bots<State, Move, View, Options, Settings = unknown> {
  /** Drives the tuning panel and `tune`. */
  readonly settings: z.ZodType<Settings>;
  /** Weakest first. */
  readonly presets: Readonly<Record<string, Settings>>;
  create(
    settings: Settings,
    rules: Rules<State, Move, View>,
    options: Options,
  ): OwnBot<State, Move, View>;
}

/** What each seat plays with, such as a deck or a fighter. The lab compares sides. */
export interface Sides<Options> {
  /** The name of the option that lists one side for each seat. */
  readonly option: string;
  /** Empty if sides make no difference under these options. */
  choices(options: Options): readonly string[];
}

export interface Level {
  readonly id: string;
  readonly title: string;
  /** Laid over the default options. */
  readonly options: Readonly<Record<string, unknown>>;
}

/** How one option, such as a level or a card table, is kept in a file that people edit. */
export interface OptionFile {
  /** What it is called on screen: "card table". */
  readonly noun: string;
  /** With its dot: `.csv`. */
  readonly extension: string;
  /** Others that `read` takes. A browser then lets the files that it names be picked with it. */
  readonly otherExtensions?: readonly string[];
  /**
   * The option's value. A fault is an `InputError` that names `source`, the place and the cause.
   * `open` gives the files that this one names, such as a map's tilesets, by paths that start where
   * `source` does. It is absent where only the one file is at hand.
   */
  read(text: string, source: string, open?: (path: string) => Uint8Array | undefined): unknown;
  write(value: unknown): string;
}

/** How a turn goes for people at a screen. Bots and the lab take no notice of it. */
export interface Pacing<Move, Event> {
  /** How many milliseconds everyone watches these public events. Online clocks start after it. */
  duration?(events: readonly Event[]): number;
  /** Whether a move is only part of a turn, as a card is of a plan. Undo takes back the whole. */
  isPartial?(move: Move): boolean;
  /** Whether an event belongs in the match's log. A view gets those as `story`, also after a reload. */
  isLogged?(event: Event): boolean;
}

/** With no type arguments, this is any game. */
export interface Game<
  State = unknown,
  Move = unknown,
  View = unknown,
  Options = unknown,
  Event = unknown,
> {
  readonly id: string;
  readonly title: string;
  /** Goes up with any change to the rules that would alter a stored match. */
  readonly rulesVersion: number;
  /** An object in which every field has a default. Drives set-up, `--set`, sweeps and tuning. */
  readonly options: z.ZodType<Options>;
  rules(options: Options, rulesVersion: number): Rules<State, Move, View, Event>;

  /** Brings the options of a stored match up to date. Today's defaults are never used for that. */
  migrateOptions?(stored: Record<string, unknown>, rulesVersion: number): Record<string, unknown>;
  /** Top-level options that players and bots must not see while a match runs. */
  readonly secretOptions?: readonly string[];
  readonly levels?: readonly Level[];
  /** By top-level option. `--set` takes a path for these, and `--level` for the one named `level`. */
  readonly files?: Readonly<Record<string, OptionFile>>;
  readonly sides?: Sides<Options>;
  readonly bots?: Bots<State, Move, View, Options>;
  readonly pacing?: Pacing<Move, Event>;
}

type Defaulted<T, Key extends keyof T> = Omit<T, Key> & Partial<Pick<T, Key>>;

/** Rules as an author writes them. Without `view`, everyone sees the whole state. */
export type RulesDefinition<State, Move, View = State, Event = never> = Defaulted<
  Rules<State, Move, View, Event>,
  'view' | 'notation'
>;

export interface GameDefinition<State, Move, View, Options, Event> extends Defaulted<
  Omit<Game<State, Move, View, Options, Event>, 'rules'>,
  'title' | 'rulesVersion' | 'options'
> {
  rules(options: Options, rulesVersion: number): RulesDefinition<State, Move, View, Event>;
}

/** Fills in what a small game leaves out: title, version, options, view and notation. */
export function defineGame<State, Move, View = State, Options = object, Event = never>(
  definition: GameDefinition<State, Move, View, Options, Event>,
): Game<State, Move, View, Options, Event>;
export function defineGame(
  definition: GameDefinition<unknown, unknown, unknown, unknown, unknown>,
): Game {
  const sheets = [...sheetFiles(definition.options)].map(([key, { file }]) => [key, file] as const);
  const files = { ...Object.fromEntries(sheets), ...definition.files };
  return {
    title: definition.id,
    rulesVersion: 1,
    options: z.strictObject({}),
    ...definition,
    ...(Object.keys(files).length > 0 && { files }),
    rules(options, rulesVersion) {
      const rules = definition.rules(options, rulesVersion);
      requireMembers(rules);
      if (rules.hidden && !rules.view) {
        throw new Fault(
          'throws',
          `${definition.id} has secrets, so its rules need a view function`,
        );
      }
      return { view: wholeState, notation: jsonNotation, ...rules };
    },
  };
}

/** An author's game may bring its own copy of this module, so the default view is known by a mark. */
const UNWRITTEN = Symbol.for('playbench.unwritten');
const wholeState = Object.assign((state: unknown) => state, { [UNWRITTEN]: true });

/** Whether the author wrote no `view`. */
export const lacksView = (rules: Rules): boolean => UNWRITTEN in Reflect.get(rules, 'view');

const DERIVED = Symbol.for('playbench.derived');

/** Marks a function that Playbench made from an author's declarations. */
export const derived = <Rule extends object>(rule: Rule): Rule =>
  Object.assign(rule, { [DERIVED]: true });

export const isDerived = (members: object | undefined, name: string): boolean =>
  members !== undefined && DERIVED in Object(Reflect.get(members, name));

const NEEDED_FUNCTIONS = ['setup', 'actors', 'moves', 'apply', 'outcome'];

/** Rules in JavaScript have had no compiler to say what they lack. */
function requireMembers(rules: unknown): void {
  const members = isRecord(rules) ? rules : {};
  const missing = NEEDED_FUNCTIONS.filter((name) => typeof members[name] !== 'function');
  if (!(Number.isInteger(members.seats) && Number(members.seats) >= 1)) missing.unshift('seats');
  if (missing.length === 0) return;
  throw new Fault('throws', `The object that rules returns lacks ${missing.join(', ')}`);
}

/** The game that an author's module exports. Only its outline is tested: `check` looks deeper. */
export function gameOfModule(module: unknown, source: string): Game {
  let exported = module;
  // A CommonJS module's default export arrives wrapped once more.
  while (isRecord(exported) && 'default' in exported) exported = exported.default;
  if (!isGameDefinition(exported)) {
    throw new InputError(`${source}: its default export must be a game, with an id and rules.`);
  }
  if (!GAME_ID.test(exported.id)) {
    throw new InputError(
      `${source}: its id, ${quote(exported.id)}, must be up to 64 letters, digits, hyphens and underscores.`,
    );
  }
  return defineGame(exported);
}

/** An id is part of addresses and file names. */
const GAME_ID = /^[\w-]{1,64}$/;

function isGameDefinition(
  value: unknown,
): value is GameDefinition<unknown, unknown, unknown, unknown, unknown> {
  return isRecord(value) && typeof value.id === 'string' && typeof value.rules === 'function';
}
