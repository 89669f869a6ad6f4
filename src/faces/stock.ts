// What there is to draw of a game, as plain data: from the kit's declarations, from sheets, or from a list in the look.
import type { Game } from '../engine/game.ts';
import { isRecord } from '../engine/json.ts';
import { columnKey } from '../engine/sheets/columns.ts';
import { sheetFiles, type OwnCells } from '../engine/sheets/sheet-file.ts';
import { hostOf } from '../tabletop/shown/host.ts';
import type { BoardEntry, DiceEntry, PartEntry, PieceEntry } from '../tabletop/shown/manifest.ts';
import type { PieceShape } from './faces.ts';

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
  readonly counters: readonly Pick<PartEntry, 'name' | 'seat'>[];
}

export const COPIES = ['copies', 'count', 'quantity', 'qty'];

/** By option: the own columns of a sheet that the game doesn't remember. */
type Aside = Readonly<Record<string, OwnCells | undefined>>;

export function sheetPieces(game: Game, options: unknown, aside: Aside): StockPiece[] {
  return [...sheetFiles(game.options)].flatMap(([deck, sheet]) => {
    const rows = isRecord(options) ? options[deck] : undefined;
    if (!isRecord(rows)) return [];
    const own = aside[deck] ?? sheet.othersOf?.(rows) ?? {};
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
  return ({ hexes: 'hex', grid: 'square', track: 'square', map: 'square' } as const)[board];
}

/** What the rules themselves tell. */
export function stockOf(game: Game, options: unknown, aside: Aside = {}): Stock {
  const rows = sheetPieces(game, options, aside);
  const manifest = hostOf(game.rules(options, game.rulesVersion))?.manifest();
  if (!manifest) {
    const isShared = (one: StockPiece) => rows.find(({ id }) => id === one.id) !== one;
    const pieces = rows.map((row) =>
      isShared(row) ? { ...row, id: `${row.deck}.${row.id}` } : row,
    );
    return { pieces, boards: [], dice: [], counters: [] };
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
  return { pieces, boards: manifest.boards, dice: manifest.dice, counters: manifest.counters };
}
