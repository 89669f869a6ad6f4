// A game as the learner reads it: parts by seat, and cards with their columns.
import { isList } from '../../engine/json.ts';
import type { Features } from '../../engine/rules.ts';
import type { Machine } from '../machine.ts';
import type { Spaces } from '../parts/board.ts';
import type { Listed } from '../parts/inventory.ts';
import type { Place } from '../parts/place.ts';
import { BOOKKEEPING, type Piece } from '../pieces.ts';
import type { WholeView } from './view.ts';

/** A column of text says something of a card only if others share its value, as with a suit. */
const FEWEST_CARDS_A_VALUE = 2;
const MOST_COLUMNS = 10;
const MOST_MOVES = 100_000;

export function featuresOf({ stage, inventory, deeds }: Machine): Features<string, WholeView> {
  const cards = new Map([...new Set(stage.pieces.sheets)].flatMap(withColumns));
  const moves = new Map<string, unknown>();

  const readMove = (move: string) => {
    const [name, ...parts] = move.split(':');
    const choices = deeds.find((deed) => deed.name === name)?.choices ?? [];
    const valueOf = (part: string) => (/^-?\d+(\.\d+)?$/.test(part) ? Number(part) : part);
    const read: Record<string, unknown> = { action: name };
    parts.forEach((part, at) => {
      const { noun, kind } = choices[at];
      const card = kind === 'card' || kind === 'pick' ? cards.get(part) : undefined;
      const key = noun in read ? `${noun} ${at}` : noun;
      if (card && !('columns' in read)) Object.assign(read, card);
      else
        read[key] =
          kind === 'cell'
            ? part
            : part.includes('+')
              ? part.split('+').map(valueOf)
              : valueOf(part);
    });
    return Object.freeze(read);
  };

  return {
    move(move) {
      if (moves.size > MOST_MOVES) moves.clear();
      if (!moves.has(move)) moves.set(move, readMove(move));
      return moves.get(move);
    },
    view(view) {
      const read: Record<string, unknown> = {
        round: view.round,
        step: `${view.inner.flow.at}`,
        turn: view.turn,
      };
      const add = <Part>(
        parts: readonly Listed<Part>[],
        valueOf: (part: Part) => unknown,
        suffix = '',
      ) => {
        for (const { name, seat, part } of parts) {
          const key = name + suffix;
          const own = read[key];
          if (seat === undefined) read[key] = valueOf(part);
          else if (isList(own) && seat > 0) own.push(valueOf(part));
          else read[key] = [valueOf(part)];
        }
      };
      const known = ({ key }: Place) => {
        const pieces: unknown[] = [];
        for (const one of view.zones[key])
          if (typeof one === 'string') pieces.push(cards.get(one) ?? one);
        return pieces;
      };
      add(inventory.zones, known);
      add(
        inventory.zones.filter(({ part }) => part.secret >= 0),
        ({ key }) => view.zones[key].length,
        ' count',
      );
      add(inventory.counters, ({ key }) => view.counters[key]);
      add(inventory.cups, ({ settings }) =>
        view.dice[settings.key].filter((face) => face !== null),
      );
      add(inventory.boards, (board) => rowsOf(board, view));
      if (view.points) read.points = view.points;
      if (view.out.length > 0) read.out = stage.seats.map((seat) => view.out.includes(seat));
      if (inventory.dataNames.length > 0) read.data = view.data;
      return read;
    },
  };

  /** Rows of each cell's top piece. */
  function rowsOf({ cells }: Spaces, view: WholeView): unknown[][] {
    const least = Math.min(0, cells[0].y);
    const rows: unknown[][] = [];
    for (const { x, y, key } of cells) {
      const row = (rows[y - least] ??= Array<unknown>(least < 0 ? 1 - 2 * least : 0).fill('edge'));
      const top = view.zones[key].at(-1);
      row[x - least] = typeof top === 'string' ? top : top === undefined ? null : 'unseen';
    }
    return rows;
  }
}

/** A sheet's cards by id, each with the columns that tell it from others. */
function withColumns(sheet: readonly Piece[]) {
  const columnNames = new Set(sheet.flatMap((card) => Object.keys(card)));
  const varieties = new Map(
    [...columnNames].map((column) => [
      column,
      new Set(sheet.map((card): unknown => Reflect.get(card, column))).size,
    ]),
  );
  const tells = ([column, value]: [string, unknown]) => {
    const variety = varieties.get(column) ?? 0;
    if (BOOKKEEPING.includes(column) || variety < 2) return false;
    if (typeof value === 'string')
      return value !== '' && variety * FEWEST_CARDS_A_VALUE <= sheet.length;
    // Most cards of a sheet have a blank in most of its columns.
    return (typeof value === 'number' && value !== 0) || value === true;
  };
  return sheet.map((card) => {
    const columns = Object.fromEntries(Object.entries(card).filter(tells).slice(0, MOST_COLUMNS));
    return [card.id, Object.freeze({ card: card.id, columns })] as const;
  });
}
