// What there is to draw of a game, as plain data: from the kit's declarations, from sheets, or from a list in the look.
import { z } from 'zod';
import { InputError, messageOf, quote } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { isRecord } from '../engine/json.ts';
import { parseData } from '../engine/parse.ts';
import { columnKey } from '../engine/sheets/columns.ts';
import { idOfName } from '../engine/sheets/ids.ts';
import { sheetFiles } from '../engine/sheets/sheet-file.ts';
import { gridShape, hexShape, mapShape, trackShape } from '../tabletop/parts/shapes.ts';
import { hostOf } from '../tabletop/shown/host.ts';
import type { BoardEntry, DiceEntry, PieceEntry } from '../tabletop/shown/manifest.ts';
import type { PieceShape } from './faces.ts';
import type { CheckedLook } from './read-look.ts';

type Cells = Readonly<Record<string, unknown>>;

export interface StockPiece {
  readonly id: string;
  readonly name: string;
  readonly shape: PieceShape;
  /** Pieces of one deck share their columns and a back. */
  readonly deck: string;
  readonly seat?: number;
  readonly copies: number;
  /** The columns that the rules read. */
  readonly fields: Cells;
  /** The designer's own columns. */
  readonly others: Cells;
}

export interface Stock {
  readonly pieces: readonly StockPiece[];
  readonly boards: readonly BoardEntry[];
  readonly dice: readonly DiceEntry[];
}

export const COPIES = ['copies', 'count', 'quantity', 'qty'];

function sheetPieces(game: Game, options: unknown): StockPiece[] {
  return [...sheetFiles(game.options)].flatMap(([deck, sheet]) => {
    const rows = isRecord(options) ? options[deck] : undefined;
    if (!isRecord(rows)) return [];
    const own = sheet.othersOf?.(rows) ?? {};
    return Object.entries(rows).flatMap(([id, fields]) => {
      if (!isRecord(fields)) return [];
      const others = Object.hasOwn(own, id) ? own[id] : {};
      const cells = [...Object.entries(fields), ...Object.entries(others)];
      const count = cells.find(([key]) => COPIES.includes(columnKey(key)))?.[1];
      const copies = Number.isInteger(count) ? Math.max(0, Number(count)) : 1;
      return {
        id,
        name: String(fields.name),
        shape: 'card' as const,
        deck,
        copies,
        fields,
        others,
      };
    });
  });
}

function shapeOf({ sheet, board }: PieceEntry): PieceShape {
  if (sheet === undefined) return 'token';
  if (board === undefined) return 'card';
  return ({ hexes: 'hex', grid: 'square', track: 'token', map: 'token' } as const)[board];
}

/** What the rules themselves tell. */
export function stockOf(game: Game, options: unknown): Stock {
  const rows = sheetPieces(game, options);
  const manifest = hostOf(game.rules(options, game.rulesVersion))?.manifest();
  if (!manifest) {
    const isShared = (one: StockPiece) => rows.find(({ id }) => id === one.id) !== one;
    const pieces = rows.map((row) =>
      isShared(row) ? { ...row, id: `${row.deck}.${row.id}` } : row,
    );
    return { pieces, boards: [], dice: [] };
  }
  const byId = new Map(rows.map((row) => [row.id, row]));
  const pieces = manifest.pieces.map((entry) => {
    const { id, name, sheet, seat, copies, fields } = entry;
    const row = sheet === undefined ? undefined : byId.get(id);
    const deck = sheet === undefined ? 'tokens' : (row?.deck ?? `deck ${sheet + 1}`);
    return {
      id,
      name,
      shape: shapeOf(entry),
      deck,
      seat,
      copies,
      fields: sheet === undefined ? {} : fields,
      others: row?.others ?? {},
    };
  });
  return { pieces, boards: manifest.boards, dice: manifest.dice };
}

const piecesSchema = z.array(
  z.looseObject({
    name: z.string().min(1),
    id: z.string().optional(),
    copies: z.int().min(0).default(1),
    shape: z.enum(['card', 'square', 'hex', 'token']).default('card'),
    deck: z.string().optional(),
    seat: z.int().min(0).optional(),
  }),
);

const boardsSchema = z.array(
  z.strictObject({
    ...{ name: z.string(), columns: z.int().optional(), rows: z.int().optional() },
    ...{
      radius: z.int().optional(),
      length: z.int().optional(),
      loops: z.boolean().default(false),
    },
    links: z.record(z.string(), z.array(z.string())).optional(),
  }),
);

function boardOf({
  name,
  columns,
  rows,
  radius,
  length,
  loops,
  links,
}: z.output<typeof boardsSchema>[number]): BoardEntry {
  const shape =
    (columns !== undefined && gridShape(columns, rows ?? columns, false)) ||
    (radius !== undefined && hexShape(radius)) ||
    (length !== undefined && trackShape(length, loops)) ||
    (links && mapShape(links));
  if (!shape) throw new Error(`${quote(name)} needs columns and rows, a radius, a length or links`);
  const cells = shape.sites.map((site, at) => ({
    ...site,
    key: site.name,
    links: shape.links[at],
  }));
  return {
    key: name,
    name,
    seat: undefined,
    kind: shape.kind,
    loops,
    cells,
    seenBy: [],
    most: 1,
    holdsCards: false,
    isChosenFrom: false,
  };
}

/** The stock, with what the look lists. A listed piece replaces one with the same id. */
export function withListed(stock: Stock, look: CheckedLook, options: unknown): Stock {
  function listed<Row, Item>(
    key: 'pieces' | 'boards',
    schema: z.ZodType<Row[]>,
    make: (row: Row) => Item,
  ): Item[] {
    const given = look[key] ?? [];
    try {
      return parseData(schema, typeof given === 'function' ? given(options) : given, key).map(make);
    } catch (error) {
      throw new InputError(
        `${look.source}: ${error instanceof InputError ? '' : `${key}: `}${messageOf(error)}`,
      );
    }
  }
  const pieces = listed('pieces', piecesSchema, ({ id, copies, shape, deck, seat, ...fields }) => ({
    ...{
      id: id ?? idOfName(`${fields.name} ${seat ?? ''}`),
      name: fields.name,
      shape,
      seat,
      copies,
    },
    ...{ deck: deck ?? `${shape}s`, fields, others: {} },
  }));
  const twice = pieces.find((one) => pieces.find(({ id }) => id === one.id) !== one);
  if (twice)
    throw new InputError(
      `${look.source}: pieces: two have the id ${quote(twice.id)}. Give one an id of its own.`,
    );
  return {
    pieces: [...stock.pieces.filter((one) => !pieces.some(({ id }) => id === one.id)), ...pieces],
    boards: [...stock.boards, ...listed('boards', boardsSchema, boardOf)],
    dice: stock.dice,
  };
}
