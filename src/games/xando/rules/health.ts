import { PUBLIC, type Seat } from '../../../engine/index.ts';
import type { Emit } from './events.ts';
import type { State } from './state.ts';

export function hurt(
  state: State,
  seat: Seat,
  amount: number,
  by: 'board' | 'bounty' | 'power',
  emit?: Emit,
): void {
  if (amount === 0) return;
  const player = state.players[seat];
  player.health = Math.max(0, player.health - amount);
  emit?.({ type: 'hurt', seat, amount, by }, PUBLIC);
}
