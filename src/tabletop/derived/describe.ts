import type { Machine } from '../machine.ts';
import type { Spaces } from '../parts/board.ts';
import type { Place } from '../parts/place.ts';
import { BOOKKEEPING, kindOf, type Piece, type Pieces } from '../pieces.ts';
import { capital, listText, seatText, spaced } from '../words.ts';
import type { TableView } from './view.ts';

/** A view as text: the shared parts, each seat's, and what the cards in reach say. */
export function describe({ stage, inventory }: Machine, view: TableView): string {
  const contents = ({ key }: Place) =>
    contentsOf(stage.pieces, view.zones[key]) + hintOf(stage.pieces, view, key);
  const parts = [
    ...inventory.counters.map((one) => ({ ...one, text: `${view.counters[one.part.key]}` })),
    ...inventory.cups.map((one) => {
      return {
        ...one,
        text: view.dice[one.part.settings.key].map((face) => face ?? '?').join(' '),
      };
    }),
    ...inventory.zones.map((one) => ({ ...one, text: contents(one.part) })),
    ...inventory.boards.map((one) => ({ ...one, text: boardText(one.part, contents) })),
    ...Object.entries(view.data).map(([name, value]) => ({
      name,
      seat: undefined,
      text: JSON.stringify(value),
    })),
  ];
  const linesOf = (owner: number | undefined, indent: string) =>
    parts.flatMap(({ name, seat, text }) =>
      seat === owner && text ? `${indent}${capital(spaced(name))}: ${text}` : [],
    );
  const seats = stage.seats.flatMap((seat) => {
    const points = view.points?.[seat];
    const notes = [
      ...(seat === view.viewer ? ['you'] : []),
      ...(points === undefined ? [] : [`${points} ${points === 1 ? 'point' : 'points'}`]),
      ...(view.out.includes(seat) ? ['out'] : []),
    ];
    return [
      '',
      `${seatText(seat)}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`,
      ...linesOf(seat, '  '),
    ];
  });
  const inReach = inventory.zones
    .filter(({ seat, part }) =>
      seat === undefined ? part.secret < 0 : seat === view.viewer && !part.isOrdered,
    )
    .flatMap(({ part }) => view.zones[part.key].filter((one) => typeof one === 'string'));
  const legend = [...new Set(inReach)].flatMap((id) =>
    cardText(stage.pieces, stage.pieces.get(id)),
  );
  const heading = `Round ${view.round}${view.phase && `, ${view.phase}`}. ${view.prompt ?? ''}`;
  return [heading.trim(), ...linesOf(undefined, ''), ...seats, '', ...legend].join('\n').trim();
}

function contentsOf(pieces: Pieces, held: readonly (string | number)[]): string {
  const runs: { name: string; count: number }[] = [];
  for (const one of held) {
    const name = typeof one === 'string' ? pieces.get(one).name : '';
    const last = runs.at(-1);
    if (last?.name === name) last.count++;
    else runs.push({ name, count: 1 });
  }
  const named = runs.map(({ name, count }) => {
    if (name === '') return `${count} unseen`;
    return count > 1 ? `${name} ×${count}` : name;
  });
  return named.join(', ');
}

/** What a lone face-down piece may be, where its viewer was told something of it. */
function hintOf(pieces: Pieces, { zones, unseen }: TableView, key: string): string {
  const [only, ...more] = zones[key];
  if (typeof only !== 'number' || more.length > 0 || unseen[only].lacks.length === 0) return '';
  return ` (not ${listText(
    unseen[only].lacks.map((id) => pieces.get(id).name),
    'or',
  )})`;
}

/** A grid or hexes with something on every few cells is drawn, and any other board listed. */
function boardText({ cells }: Spaces, contents: (place: Place) => string): string {
  const used = cells.filter((cell) => contents(cell) !== '');
  const rows = [...new Set(cells.map(({ y }) => y))];
  if (rows.length === 1 || used.some((cell) => contents(cell).length > 9)) {
    return used.map((cell) => `${cell.name} ${contents(cell)}`).join('; ');
  }
  const width = 2 * Math.ceil((1 + Math.max(3, ...used.map((cell) => contents(cell).length))) / 2);
  const lines = rows.map((y) => {
    const row = cells
      .filter((cell) => cell.y === y)
      .map((cell) => (contents(cell) || cell.name).padEnd(width));
    return `\n  ${' '.repeat(rows[0] < 0 ? (Math.abs(y) * width) / 2 : 0)}${row.join('').trimEnd()}`;
  });
  return used.length > 0 ? lines.join('') : '';
}

/** Its columns, less those that are blank or that its name already gives. */
function cardText(pieces: Pieces, card: Piece): string[] {
  const words = card.name.toLowerCase().split(' ');
  const columns = Object.entries(card).filter(
    ([column, value]) => value && !BOOKKEEPING.includes(column) && !words.includes(`${value}`),
  );
  if (pieces.sheets[kindOf(card)].length === 0 || columns.length === 0) return [];
  const told = columns.flatMap(([column, value]) =>
    column === 'text' ? [] : value === true ? column : `${column} ${value}`,
  );
  const text = 'text' in card && typeof card.text === 'string' ? card.text : '';
  return [`${card.name}${told.length > 0 ? ` (${told.join(', ')})` : ''}${text && `: ${text}`}`];
}
