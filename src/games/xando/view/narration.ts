// The match in words, for the status line, the ending and screen readers.
import type { Finish } from '../../../ui/index.ts';
import { SEAT_LETTERS } from '../rules/describe.ts';
import type { Event } from '../rules/events.ts';
import { boardOf, has, LINE_IN, members } from '../rules/grid.ts';
import { BOARD_NAMES } from '../rules/legal.ts';
import { cellName } from '../rules/move.ts';
import type { Options } from '../rules/options.ts';
import { ANYWHERE, bountyOn, holds, type State } from '../rules/state.ts';
import type { Table } from '../rules/table.ts';

const LIST = new Intl.ListFormat('en-GB');

export const boardName = (board: number): string => `the ${BOARD_NAMES[board]} board`;

function powerName(table: Table, id: string): string {
  return table.powers.find((power) => power.id === id)?.name ?? id;
}

function phrase(table: Table, event: Event): string {
  switch (event.type) {
    case 'marked':
      return `marks ${cellName(event.cell)}`;
    case 'cancelled':
      return `loses ${cellName(event.cell)} to a ward`;
    case 'power':
      return `plays ${powerName(table, event.power)}${event.free ? ' for free' : ''}`;
    case 'boardWon':
      return `wins ${boardName(event.board)}`;
    case 'boardDrawn':
      return `fills ${boardName(event.board)}`;
    case 'hurt':
      return `deals ${event.amount} ${event.by === 'bounty' ? 'more for the bounty' : 'damage'}`;
    case 'removed':
      return `removes ${cellName(event.cell)}`;
    case 'moved':
      return `moves ${cellName(event.from)} to ${cellName(event.to)}`;
    case 'bountySet':
      return `puts a bounty on ${boardName(event.board)}`;
    case 'warded':
      return `wards ${boardName(event.board)}`;
    case 'anchored':
      return `anchors to ${boardName(event.board)}`;
    case 'disarmed':
      return `cancels a use of ${powerName(table, event.power)}`;
    case 'sent':
      if (event.extraTurn) return `plays again on ${boardName(event.board)}`;
      if (event.board === ANYWHERE) return `lets ${SEAT_LETTERS[event.seat]} play anywhere`;
      return `sends ${SEAT_LETTERS[event.seat]} to ${boardName(event.board)}`;
  }
}

/** The events of the last move. Each move opens with its mark, made or cancelled. */
export function lastMoveOf(events: readonly Event[]): readonly Event[] {
  const start = events.findLastIndex(({ type }) => type === 'marked' || type === 'cancelled');
  return start < 0 ? [] : events.slice(start);
}

/** One move as a sentence: "X marks e5 and sends O to the centre board." */
export function narrate(table: Table, events: readonly Event[]): string {
  const first = events.at(0);
  if (!first || !('seat' in first)) return '';
  return `${SEAT_LETTERS[first.seat]} ${LIST.format(events.map((event) => phrase(table, event)))}.`;
}

export function describeCell(state: State, cell: number): string {
  const board = boardOf(cell);
  const owner = state.players.findIndex((player) => holds(player, cell));
  const facts = [cellName(cell), owner < 0 ? 'empty' : SEAT_LETTERS[owner]];
  for (const [seat, player] of state.players.entries()) {
    const letter = SEAT_LETTERS[seat];
    if (has(player.won, board)) facts.push(`board won by ${letter}`);
    if (has(state.closed, board)) continue;
    if (has(player.wards, board)) facts.push(`board warded by ${letter}`);
    if (bountyOn(player, board) > 0) facts.push(`bounty for ${letter}`);
    if (player.anchor === board) facts.push(`${letter} anchored here`);
  }
  return facts.join(', ');
}

export function explainEnding({ view, options }: Finish<State, Options>): string | undefined {
  const { ending, winner, players } = view;
  if (ending === null) return undefined;
  if (ending === 'draw') {
    const tie = options.mode === 'classic' ? 'nobody has three in a row' : 'health is level';
    return `Every board is closed, and ${tie}.`;
  }
  const [won, lost] = [SEAT_LETTERS[winner], SEAT_LETTERS[winner ^ 1]];
  const [left, theirs] = [players[winner].health, players[winner ^ 1].health];
  switch (ending) {
    case 'ko': {
      const line = members(LINE_IN[players[winner].won]).map((board) => BOARD_NAMES[board]);
      return `Knockout: ${won} won three boards in a row, the ${LIST.format(line)}.`;
    }
    case 'tko':
      return `Technical knockout: ${lost} ran out of health, and ${won} had ${left} left.`;
    case 'health':
      return `On points: every board is closed, and ${won} has more health, ${left} to ${theirs}.`;
  }
}
