import { CORNERS, PIECES } from '../rules/compass.ts';
import type { Call, Move, Place } from '../rules/move.ts';
import type { Event } from '../rules/play.ts';
import type { GateResult } from '../rules/state.ts';

export const STATION_NAMES: Readonly<Record<Place, string>> = {
  board: 'Board',
  controls: 'Controls',
  solution: 'Solution',
  floor: 'Floor',
};

export const cornerName = (corner: number): string => CORNERS[corner].replace('-', ' ');

export function callText(call: Call): string {
  switch (call.kind) {
    case 'piece':
      return PIECES[call.piece];
    case 'go':
      return `${call.direction} ${call.cells}`;
    case 'goal':
      return `${PIECES[call.piece]} goes ${cornerName(call.corner)}`;
    case 'avoid':
      return `Avoid column ${call.column + 1}, row ${call.row + 1}`;
    case 'clear':
      return `Column ${call.column + 1}, row ${call.row + 1} is safe`;
    case 'order':
      return `In order: ${call.pieces.map((piece) => PIECES[piece]).join(', ')}`;
    case 'need':
      return `I need ${STATION_NAMES[call.station]}`;
    case 'where':
      return 'Where do they go?';
    case 'again':
      return 'Scrap that';
  }
}

export function hintText(move: Move): string {
  switch (move.type) {
    case 'say':
      return `Call out “${callText(move.call)}”.`;
    case 'press':
      return `Press ${move.direction}.`;
    case 'next':
    case 'previous':
      return `Select the ${move.type} piece.`;
    case 'walk':
      return move.to === 'floor' ? 'Step away.' : `Walk to ${STATION_NAMES[move.to]}.`;
    case 'leave':
      return 'Leave by the gate.';
    case 'wait':
      return 'Your part is done for now. Wait for the others.';
  }
}

/** What a screen reader says of an event, if anything. */
export function narrate(event: Event, names: readonly string[]): string | undefined {
  switch (event.type) {
    case 'said':
      return `${names[event.seat]}: ${callText(event.call)}.`;
    case 'walked':
      return `${names[event.seat]} walks to ${STATION_NAMES[event.to]}.`;
    case 'selected':
      return `Driving ${PIECES[event.piece]}.`;
    case 'moved':
      return event.sentBackTo === null
        ? undefined
        : `${PIECES[event.piece]} touched a live container, and is back at its start.`;
    case 'opened':
      return `The gate opens. ${describeScore([event.result])}`;
    case 'pressed':
    case 'left':
      return undefined;
  }
}

export function totalOf(results: readonly GateResult[]): GateResult {
  return {
    presses: results.reduce((sum, { presses }) => sum + presses, 0),
    par: results.reduce((sum, { par }) => sum + par, 0),
  };
}

export function describeScore(results: readonly GateResult[]): string {
  const { presses, par } = totalOf(results);
  const over = presses - par;
  return `${presses} moves against a par of ${par}: ${over === 0 ? 'not one wasted' : `${over} over`}.`;
}
