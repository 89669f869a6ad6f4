import { z } from 'zod';
import { defineGame, type Game } from '../engine/game.ts';
import { isRecord } from '../engine/json.ts';
import type { Rules } from '../engine/rules.ts';
import { deriveRules } from './derived/rules.ts';
import type { TableView, WholeView } from './derived/view.ts';
import type { TableEvent } from './events.ts';
import type { Course } from './flow/runner.ts';
import { Kit } from './kit.ts';
import { assemble, type Machine } from './machine.ts';
import type { Card, Piece } from './pieces.ts';
import { HOST, type TableHost } from './shown/host.ts';
import type { Manifest } from './shown/manifest.ts';
import { ask } from './shown/offers.ts';
import { takeStock } from './shown/take-stock.ts';
import type { Table } from './table.ts';

const MOST_PLAYERS = 16;

/** The inside of a state is the kit's own, and may change. */
export type TableRules = Rules<unknown, string, TableView, TableEvent>;

/** What `rules` returns. */
export interface TableCourse extends Course {
  /** As in the contract. `chance` is needed only where `t.rng` is the only luck. */
  readonly chance?: boolean;
  readonly moveLimit?: number;
  /**
   * The way out: members that join or replace the derived ones. `within` runs a function in which
   * zones, counters and dice can be read as they are in that state.
   */
  readonly plain?: (
    derived: TableRules,
    within: <Result>(state: unknown, read: () => Result) => Result,
  ) => Partial<TableRules>;
}

type OptionsOf<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>> & { players: number };

type CardOf<Options> = Options extends { cards: Readonly<Record<string, infer Row>> }
  ? Card<Row>
  : Piece;

export type TableGame<Options> = Game<unknown, string, TableView, Options, TableEvent>;

export interface TableDefinition<Shape extends z.ZodRawShape> extends Partial<
  Omit<TableGame<OptionsOf<Shape>>, 'id' | 'options' | 'rules'>
> {
  readonly id: string;
  /** How many seats. A range becomes the option `players`, whose default is the third number or the first. */
  readonly players: number | readonly [fewest: number, most: number, usual?: number];
  /** A schema for each option, with a default. */
  readonly options?: Shape;
  rules(
    t: Table<CardOf<OptionsOf<Shape>>>,
    options: OptionsOf<Shape>,
    rulesVersion: number,
  ): TableCourse;
}

/** The same, without the types that depend on an author's options. */
interface AnyDefinition extends Partial<Omit<Game, 'options' | 'rules'>> {
  readonly id: string;
  readonly players: TableDefinition<z.ZodRawShape>['players'];
  readonly options?: z.ZodRawShape;
  rules(t: object, options: object, rulesVersion: number): TableCourse;
}

const COURSE = ['setup', 'round', 'rounds', 'until', 'points', 'openPoints', 'team', 'target', 'chance', 'moveLimit', 'plain']; // prettier-ignore

/** Makes an ordinary game of zones, actions and a flow. */
export function defineTable<Shape extends z.ZodRawShape = Record<never, never>>(
  definition: TableDefinition<Shape>,
): TableGame<OptionsOf<Shape>>;
export function defineTable(definition: AnyDefinition): Game {
  const { players, options: shape = {}, ...members } = definition;
  const [fewest, most, usual = fewest] =
    typeof players === 'number' ? [players, players] : (players ?? []);
  if (
    ![fewest, most].every(Number.isInteger) ||
    fewest < 1 ||
    most < fewest ||
    most > MOST_PLAYERS
  ) {
    throw new RangeError(
      `players must be a number from 1 to ${MOST_PLAYERS}, or a range such as [2, 4]`,
    );
  }
  if (shape instanceof z.ZodType) throw new TypeError('Give options as a plain object of schemas');
  const count = z.int().min(fewest).max(most).default(usual);
  const build = (options: unknown, rulesVersion: number) => {
    const given = { players: fewest, ...(isRecord(options) ? options : {}) };
    const kit = new Kit(given.players, 'cards' in given && isRows(given.cards) ? given.cards : {});
    const course = definition.rules(kit.table, given, rulesVersion);
    const stray = Object.keys(course ?? {}).find((key) => !COURSE.includes(key));
    if (stray)
      throw new Error(`It returns ${stray}, which means nothing. It may have ${COURSE.join(', ')}`);
    if (!course?.round) throw new Error('It must return an object with a round');
    return { machine: assemble(kit, course), course };
  };
  // Only the declarations can say how many choices an action has, and any rules that made a move have.
  const choices = new Map<string, number>();
  return defineGame({
    pacing: {
      isLogged: (event: unknown) => isRecord(event) && event.type === 'log',
      isPartial(move: unknown) {
        const [name, ...made] = String(move).split(':');
        return made.length < (choices.get(name) ?? 0);
      },
    },
    ...members,
    options: z.strictObject({ ...(most > fewest && { players: count }), ...shape }),
    rules(options, rulesVersion) {
      const { machine, course } = build(options, rulesVersion);
      for (const deed of machine.deeds) choices.set(deed.name, deed.choices.length);
      return rulesOf(machine, course);
    },
  });
}

const isRows = (value: unknown): value is Record<string, object> =>
  isRecord(value) && Object.values(value).every(isRecord);

function rulesOf(machine: Machine, { chance, moveLimit, plain }: TableCourse): Rules {
  const derived = deriveRules(machine);
  const { stage } = machine;
  const reader = {
    within<Result>(state: typeof stage.state, read: () => Result): Result {
      stage.enter(state);
      return read();
    },
  };
  const loose: { within<Result>(state: unknown, read: () => Result): Result } = reader;
  const own = plain?.(derived, (state, read) => loose.within(state, read)) ?? {};
  const isReplaced = ['actors', 'moves', 'apply', 'outcome', 'nextActor'].some((key) => key in own);
  // The shortcuts know only the derived rules, and a playout knows no limit.
  const fast = { ...derived.fast };
  if (isReplaced) delete fast.randomMove;
  if (isReplaced || moveLimit !== undefined) delete fast.playout;
  let manifest: Manifest | undefined;
  const host: TableHost = {
    manifest: () => (manifest ??= takeStock(machine, derived)),
    ...(!('moves' in own) && {
      ask: (view: WholeView, seat, begun) => ask(machine, view, seat, begun),
    }),
  };
  const hosted = 'view' in own ? {} : { [HOST]: host };
  return { ...derived, chance: chance ?? derived.chance, moveLimit, fast, ...own, ...hosted };
}
