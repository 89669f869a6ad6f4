import { positionOf, type Floor } from './floor.ts';
import type { Move } from './move.ts';
import { unanswered, type Climb } from './state.ts';

function whyNotAtSource(floor: Floor, climb: Climb, move: Extract<Move, { source: number }>) {
  const source = floor.sources.at(move.source);
  if (!source) return 'There is nobody and nothing there.';
  const { heard, logged, notes, answered } = climb.visits[move.source];
  if (move.type === 'ask') return logged ? 'That is in your log already.' : undefined;
  if (move.type === 'tick') return logged ? undefined : 'That is not in your log.';
  if (source.type !== 'pad') return 'Only a pad can be answered.';
  if (!heard) return 'Listen to the pad first.';
  if (answered) return 'That pad is answered already.';
  if (move.type === 'note') {
    if (move.pitch >= floor.pitches) return 'There is no such sound button.';
    return notes.length < source.length
      ? undefined
      : 'Your answer is full. Ring it, or erase a note.';
  }
  if (move.type === 'erase') return notes.length > 0 ? undefined : 'There is no note to erase.';
  return notes.length === source.length ? undefined : `The answer needs ${source.length} notes.`;
}

/** `undefined` for a legal move. It depends on nothing secret. */
export function whyIllegal(floor: Floor, climb: Climb, move: Move): string | undefined {
  if (climb.phase !== 'seeking') return move.type === 'next' ? undefined : 'This puzzle is over.';
  if ('source' in move) return whyNotAtSource(floor, climb, move);
  if ('door' in move) {
    const position = positionOf(floor, move.door);
    if (position < 0) return `There is no door ${move.door}.`;
    if (climb.sprung & (1 << position)) return 'That door is a trap, as you know.';
    const chained = move.type === 'open' && unanswered(floor, climb).length > 0;
    return chained ? 'The doors are chained until every pad is answered.' : undefined;
  }
  if (move.type === 'next') return 'Find the safe door first.';
  return climb.visits.some(({ logged }) => logged) ? undefined : 'The log is empty.';
}

export function legalMoves(floor: Floor, climb: Climb): Move[] {
  const atSources = floor.sources.flatMap(({ type }, source): Move[] => {
    const acts = (['ask', 'tick', 'erase', 'ring'] as const).map((act) => ({ type: act, source }));
    if (type !== 'pad') return acts;
    return [
      ...acts,
      ...Array.from({ length: floor.pitches }, (_, pitch): Move => ({
        type: 'note',
        source,
        pitch,
      })),
    ];
  });
  const atDoors = floor.doors.flatMap(({ number }): Move[] => [
    { type: 'open', door: number },
    { type: 'chalk', door: number },
  ]);
  const all: Move[] = [...atSources, ...atDoors, { type: 'clear' }, { type: 'next' }];
  return all.filter((move) => whyIllegal(floor, climb, move) === undefined);
}
