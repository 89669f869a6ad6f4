// What each fighter does during a beat.
import type { Outcome, Seat } from '../../../../engine/index.ts';
import { isHostile } from '../../rules/attack.ts';
import { withBonus } from '../../rules/combos.ts';
import type { Result } from '../../rules/events.ts';
import { FAMILIES } from '../../rules/kinds.ts';
import type { Table } from '../../rules/table.ts';
import type { Look } from '../art/looks.ts';
import type { PoseName } from '../art/poses.ts';
import { standingsAt, type Attack, type Beat } from '../../rules/beats.ts';

export interface Stance {
  readonly pose: PoseName;
  /** Within reach of the opponent, or thrown back from their mark. */
  readonly place?: 'close' | 'back';
}

const REACTIONS: Readonly<Record<Exclude<Result, 'stunned'>, Stance>> = {
  landed: { pose: 'hit', place: 'back' },
  blocked: { pose: 'guard' },
  dodged: { pose: 'dodge', place: 'back' },
  parried: { pose: 'punch' },
};

export function aimsAtOpponent(
  { cards, options }: Table,
  { seat, kind, combo, result }: Attack,
): boolean {
  const card = cards[seat][kind];
  return (
    result !== 'stunned' &&
    isHostile(combo === null ? card : withBonus(card, options.combos[combo]))
  );
}

export function restingStance(outcome: Outcome | null, seat: Seat): Stance {
  if (!outcome) return { pose: 'idle' };
  return {
    pose: outcome.scores[seat] === 1 ? 'victory' : outcome.scores[seat] === 0 ? 'ko' : 'idle',
  };
}

export function stanceAt(table: Table, beat: Beat, seat: Seat, look: Look): Stance {
  const { event, phase } = beat;
  if (event.type === 'fall') return { pose: event.seat === seat ? 'ko' : 'victory' };
  if (event.type === 'burn' && event.seat === seat) return { pose: 'hit' };
  if (event.type === 'attack' && event.seat === seat) return attacking(event, phase, look);
  if (
    event.type === 'attack' &&
    event.result !== 'stunned' &&
    phase === 'impact' &&
    aimsAtOpponent(table, event)
  ) {
    return REACTIONS[event.result];
  }
  const { stun, guard, parry } = standingsAt(beat)[seat];
  if (stun > 0) return { pose: 'dazed' };
  return { pose: guard + parry > 0 ? 'guard' : 'idle' };
}

function attacking({ kind, result }: Attack, phase: Beat['phase'], look: Look): Stance {
  const family = FAMILIES[kind];
  if (result === 'stunned') return { pose: 'dazed' };
  if (result === 'parried' && phase === 'impact') return { pose: 'hit' };
  if (family === 'super') return { pose: phase === 'windup' ? 'soar' : 'hurl' };
  if (phase === 'windup') return { pose: family === 'special' ? 'guard' : 'windup' };
  return { pose: look.attacks[kind], place: family === 'melee' ? 'close' : undefined };
}
