import { PUBLIC } from '../../../engine/index.ts';
import type { Emit } from './events.ts';
import { boardOf, COMPLETING, has, SIZE, spotOf } from './grid.ts';
import { hurt } from './health.ts';
import { canPull, canRemove, pull, remove } from './mark-effects.ts';
import type { Effect } from './options.ts';
import { ANYWHERE, bountyOn, hasFreePower, NONE, type State } from './state.ts';
import type { Power, Table } from './table.ts';

/** Whether a mark on this empty cell makes three in a row for the mover. */
function winsBoard(state: State, cell: number): boolean {
  return has(COMPLETING[state.players[state.turn].marks[boardOf(cell)]], spotOf(cell));
}

export function wouldBeCancelled(state: State, cell: number): boolean {
  return has(state.players[state.turn ^ 1].wards, boardOf(cell)) && winsBoard(state, cell);
}

export function meetsCondition(state: State, power: Power, cell: number): boolean {
  const board = boardOf(cell);
  const spot = spotOf(cell);
  switch (power.when) {
    case 'always':
      return true;
    case 'wins':
      return winsBoard(state, cell);
    case 'blocks':
      return has(COMPLETING[state.players[state.turn ^ 1].marks[board]], spot);
    case 'exposes': {
      const empty = state.empty[spot] & ~(spot === board ? 1 << spot : 0);
      return empty === 0 || (COMPLETING[state.players[state.turn ^ 1].marks[spot]] & empty) !== 0;
    }
    case 'threatens': {
      const before = state.players[state.turn].marks[board];
      const gained = COMPLETING[before | (1 << spot)] & ~COMPLETING[before];
      return !winsBoard(state, cell) && (gained & state.empty[board]) !== 0;
    }
  }
}

/** A mark may carry a power only where the power's first effect would change something. */
export function canCarry(state: State, power: Power, cell: number): boolean {
  return (
    meetsCondition(state, power, cell) &&
    !wouldBeCancelled(state, cell) &&
    wouldBite(state, power.effects[0], cell)
  );
}

function wouldBite(state: State, effect: Effect, cell: number): boolean {
  const player = state.players[state.turn];
  const enemy = state.players[state.turn ^ 1];
  const board = boardOf(cell);
  const spot = spotOf(cell);
  const wins = winsBoard(state, cell);
  const staysOpen = !wins && state.empty[board] !== 1 << spot;
  switch (effect.type) {
    case 'damage':
      return true;
    case 'bounty':
      return staysOpen && bountyOn(player, board) === 0;
    case 'remove':
      return canRemove(state, cell, effect.marks, wins);
    case 'pull':
      return !wins && canPull(state, cell);
    case 'ward':
      return staysOpen && !has(player.wards, board);
    case 'disarm':
      return enemy.lastSlot !== NONE && enemy.uses[enemy.lastSlot] > 0;
    case 'anchor':
      return staysOpen;
    case 'again': {
      const placed = spot === board ? 1 << spot : 0;
      const quiet = state.empty[spot] & ~placed & ~COMPLETING[player.marks[spot] | placed];
      return quiet !== 0;
    }
    case 'send': {
      const closed = state.closed | (staysOpen ? 0 : 1 << board);
      const usual = has(closed, spot) ? ANYWHERE : spot;
      const chosen = destination(state, effect.to, board, closed);
      return chosen !== usual && (staysOpen || chosen !== board);
    }
  }
}

function destination(
  state: State,
  to: 'anywhere' | 'here' | 'weakest',
  here: number,
  closed: number,
): number {
  if (to !== 'weakest') return to === 'here' ? here : ANYWHERE;
  const { marks } = state.players[state.turn ^ 1];
  let weakest = ANYWHERE;
  for (let board = 0; board < 9; board++) {
    if (has(closed, board)) continue;
    if (weakest === ANYWHERE || SIZE[marks[board]] < SIZE[marks[weakest]]) weakest = board;
  }
  return weakest;
}

/** Spends a use and runs the effects, after the mark that carries the power has been made. */
export function usePower(table: Table, state: State, code: number, cell: number, emit?: Emit) {
  const seat = state.turn;
  const player = state.players[seat];
  const power = table.powers[code - 1];
  const slot = table.hands[seat].indexOf(power);
  const free = hasFreePower(table, state, seat);
  if (!free) player.uses[slot]--;
  player.played[slot]++;
  player.lastSlot = slot;
  emit?.({ type: 'power', seat, cell, power: power.id, ...(free && { free }) }, PUBLIC);
  for (const effect of power.effects) runEffect(table, state, effect, cell, emit);
}

function runEffect(table: Table, state: State, effect: Effect, cell: number, emit?: Emit): void {
  const seat = state.turn;
  const player = state.players[seat];
  const enemy = state.players[seat ^ 1];
  const board = boardOf(cell);
  switch (effect.type) {
    case 'damage':
      return hurt(state, seat ^ 1, effect.amount, 'power', emit);
    case 'bounty':
      if (bountyOn(player, board) !== 0) return;
      player.bounties |= effect.amount << (board * 3);
      return emit?.({ type: 'bountySet', seat, board, amount: effect.amount }, PUBLIC);
    case 'remove':
      return remove(state, cell, effect.marks, emit);
    case 'pull':
      return pull(state, cell, emit);
    case 'ward':
      player.wards |= 1 << board;
      return emit?.({ type: 'warded', seat, board }, PUBLIC);
    case 'disarm': {
      const slot = enemy.lastSlot;
      if (slot === NONE || enemy.uses[slot] === 0) return;
      enemy.uses[slot]--;
      const power = table.hands[seat ^ 1][slot].id;
      return emit?.({ type: 'disarmed', seat: seat ^ 1, power }, PUBLIC);
    }
    case 'anchor':
      player.anchor = board;
      return emit?.({ type: 'anchored', seat, board }, PUBLIC);
    case 'again':
      state.extraTurn = true;
      return;
    case 'send': {
      const full = state.empty[board] === 0 ? 1 << board : 0;
      state.sentTo = destination(state, effect.to, board, state.closed | full);
      return;
    }
  }
}
