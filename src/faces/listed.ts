// What a look lists for printing, beside what the rules tell.
import { z } from 'zod';
import { InputError, messageOf, quote } from '../engine/errors.ts';
import { parseData } from '../engine/parse.ts';
import { idOfName } from '../engine/sheets/ids.ts';
import type { DrawnBoard } from '../tabletop/look.ts';
import { gridShape, hexShape, mapShape, trackShape } from '../tabletop/parts/shapes.ts';
import type { BoardEntry } from '../tabletop/shown/manifest.ts';
import type { CheckedLook } from './read-look.ts';
import type { Stock } from './stock.ts';

export interface WholeStock extends Stock {
  readonly drawn: readonly DrawnBoard[];
}

export const isEmpty = ({ pieces, boards, drawn, dice }: WholeStock) =>
  [pieces, boards, drawn, dice].every(({ length }) => length === 0);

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
    size: z.tuple([z.number().min(10).max(2000), z.number().min(10).max(2000)]).optional(),
    draw: z.custom<DrawnBoard['draw']>((value) => typeof value === 'function').optional(),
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
  if (!shape)
    throw new Error(
      `${quote(name)} needs columns and rows, a radius, a length, links, or a size and draw`,
    );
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
    mostKinds: 0,
    example: undefined,
    holdsCards: false,
    isChosenFrom: false,
  };
}

/** The stock, with what the look lists. A listed piece replaces one with the same id. */
export function withListed(stock: Stock, look: CheckedLook, options: unknown): WholeStock {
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
  const boards = listed('boards', boardsSchema, (board) => {
    const { name, size, draw } = board;
    return size && draw ? { name, size, draw } : boardOf(board);
  });
  return {
    ...stock,
    pieces: [...stock.pieces.filter((one) => !pieces.some(({ id }) => id === one.id)), ...pieces],
    boards: [...stock.boards, ...boards.filter((board) => 'cells' in board)],
    drawn: boards.filter((board) => 'draw' in board),
  };
}
