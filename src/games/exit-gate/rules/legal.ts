import type { Seat } from '../../../engine/index.ts';
import { CONSOLE_MOVES, LEAVE, STATIONS, WAIT, walk, type Move } from './move.ts';
import type { State } from './state.ts';

/** The moves depend only on where people stand and whether the gate is open, which all can see. */
export function pushMoves(state: State, seat: Seat, calls: readonly Move[], out: Move[]): void {
  const place = state.places[seat];
  if (state.open) out.push(LEAVE);
  else if (place === 'controls') out.push(...CONSOLE_MOVES);
  out.push(...STATIONS.filter((station) => !state.places.includes(station)).map(walk));
  if (place !== 'floor') out.push(walk('floor'));
  out.push(...calls, WAIT);
}

export function whyIllegal(state: State, seat: Seat, move: Move): string | undefined {
  switch (move.type) {
    case 'press':
    case 'next':
    case 'previous':
      return state.open
        ? 'The gate is open: the pieces are done.'
        : 'You must stand at Controls for that.';
    case 'walk':
      return state.places[seat] === move.to
        ? 'You are there already.'
        : 'Someone is at that station.';
    case 'leave':
      return 'The gate is still shut.';
    case 'say':
      return 'That call-out means nothing at this gate.';
    case 'wait':
      return undefined;
  }
}
