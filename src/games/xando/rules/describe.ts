import { boardOf, cellFrom, has, NINE } from './grid.ts';
import { BOARD_NAMES } from './legal.ts';
import { ANYWHERE, hasFreePower, holds, type State } from './state.ts';
import type { Table } from './table.ts';

export const SEAT_LETTERS = ['X', 'O'] as const;

/** The grid as text. A won board is filled with its winner's letter. */
export function describeState(table: Table, state: State): string {
  const symbol = (cell: number) => {
    const winner = state.players.findIndex((player) => has(player.won, boardOf(cell)));
    const owner = state.players.findIndex((player) => holds(player, cell));
    if (winner >= 0) return SEAT_LETTERS[winner];
    return owner >= 0 ? SEAT_LETTERS[owner].toLowerCase() : '.';
  };
  const lines = ['   a b c  d e f  g h i'];
  for (const row of NINE) {
    const cells = NINE.map((column) => (column % 3 ? ' ' : '  ') + symbol(cellFrom(column, row)));
    if (row === 3 || row === 6) lines.push('');
    lines.push(`${row + 1}${cells.join('')}`);
  }
  lines.push('');
  for (const [seat, { health, uses }] of table.classic ? [] : state.players.entries()) {
    const powers = table.hands[seat].map((power, slot) => `${power.name} ${uses[slot]}`);
    if (powers.length > 0 && hasFreePower(table, state, seat)) powers.push('first power free');
    lines.push(`${SEAT_LETTERS[seat]}: ${[`health ${health}`, ...powers].join(', ')}`);
  }
  if (state.ending === null) {
    const where =
      state.sentTo === ANYWHERE ? 'anywhere' : `on the ${BOARD_NAMES[state.sentTo]} board`;
    lines.push(`${SEAT_LETTERS[state.turn]} plays ${where}.`);
  }
  return lines.join('\n').trimEnd();
}
