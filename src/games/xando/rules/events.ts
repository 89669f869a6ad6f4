import type { Emit as EngineEmit, Seat } from '../../../engine/index.ts';

/** What happened in a move, in order. `seat` is the owner of the mark, board, health or power. */
export type Event =
  | { type: 'marked'; seat: Seat; cell: number }
  /** A ward stopped this mark, and broke. */
  | { type: 'cancelled'; seat: Seat; cell: number }
  /** `free` if it spent no use. */
  | { type: 'power'; seat: Seat; cell: number; power: string; free?: true }
  | { type: 'boardWon'; seat: Seat; board: number }
  | { type: 'boardDrawn'; board: number }
  | { type: 'hurt'; seat: Seat; amount: number; by: 'board' | 'bounty' | 'power' }
  | { type: 'removed'; seat: Seat; cell: number }
  | { type: 'moved'; seat: Seat; from: number; to: number }
  | { type: 'bountySet'; seat: Seat; board: number; amount: number }
  | { type: 'warded'; seat: Seat; board: number }
  | { type: 'anchored'; seat: Seat; board: number }
  | { type: 'disarmed'; seat: Seat; power: string }
  /** `seat` moves next, on `board` or `ANYWHERE`. */
  | { type: 'sent'; seat: Seat; board: number; extraTurn: boolean };

export type Emit = EngineEmit<Event>;
