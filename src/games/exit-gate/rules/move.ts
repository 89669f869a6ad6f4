import { InputError, type Notation } from '../../../engine/index.ts';
import { CORNERS, DIRECTIONS, FOUR, PIECES, type Direction } from './compass.ts';
import type { GateSpec } from './options.ts';

export const STATIONS = ['board', 'controls', 'solution'] as const;
export type Station = (typeof STATIONS)[number];
/** From the floor a player sees no station. Stepping there lets two players swap. */
export type Place = Station | 'floor';

export const LONGEST_CALL = 9;

/** A quick call-out, which everyone hears. Nothing makes it true. */
export type Call =
  /** "B": the directions that follow are for this piece. */
  | { readonly kind: 'piece'; readonly piece: number }
  /** "up 3" */
  | { readonly kind: 'go'; readonly direction: Direction; readonly cells: number }
  /** "A goes top left" */
  | { readonly kind: 'goal'; readonly piece: number; readonly corner: number }
  /** "Avoid column 3, row 4", or "it is clear". Both count containers from 0. */
  | { readonly kind: 'avoid' | 'clear'; readonly column: number; readonly row: number }
  | { readonly kind: 'order'; readonly pieces: readonly number[] }
  /** "I need Controls" */
  | { readonly kind: 'need'; readonly station: Station }
  /** "Where do they go?", and "Start again", which drops the directions so far. */
  | { readonly kind: 'where' | 'again' };

export type Move =
  | { readonly type: 'press'; readonly direction: Direction }
  | { readonly type: 'next' | 'previous' }
  | { readonly type: 'walk'; readonly to: Place }
  | { readonly type: 'say'; readonly call: Call }
  /** Takes the whole team through the open gate. */
  | { readonly type: 'leave' }
  /** Does nothing, and in a turn-based game passes the turn. */
  | { readonly type: 'wait' };

export const WAIT: Move = { type: 'wait' };
export const LEAVE: Move = { type: 'leave' };
export const say = (call: Call): Move => ({ type: 'say', call });
export const walk = (to: Place): Move => ({ type: 'walk', to });

export const CONSOLE_MOVES: readonly Move[] = [
  ...DIRECTIONS.map((direction): Move => ({ type: 'press', direction })),
  { type: 'previous' },
  { type: 'next' },
];

const upTo = (length: number) => Array.from({ length }, (_, index) => index);

function orderings(pieces: readonly number[]): number[][] {
  if (pieces.length === 0) return [[]];
  return pieces.flatMap((first) =>
    orderings(pieces.filter((piece) => piece !== first)).map((rest) => [first, ...rest]),
  );
}

/** All that can be called out at a gate. It depends on no secret. */
export function callsAt({ width, height, hazards, ordered }: GateSpec): Move[] {
  const containers = upTo(hazards > 0 ? height : 0).flatMap((row) =>
    upTo(width).map((column) => ({ column, row })),
  );
  return [
    ...FOUR.map((piece) => say({ kind: 'piece', piece })),
    ...DIRECTIONS.flatMap((direction) =>
      upTo(LONGEST_CALL).map((more) => say({ kind: 'go', direction, cells: more + 1 })),
    ),
    ...FOUR.flatMap((piece) => FOUR.map((corner) => say({ kind: 'goal', piece, corner }))),
    ...containers.flatMap((at) => [say({ kind: 'avoid', ...at }), say({ kind: 'clear', ...at })]),
    ...(ordered ? orderings(FOUR) : []).map((pieces) => say({ kind: 'order', pieces })),
    ...STATIONS.map((station) => say({ kind: 'need', station })),
    say({ kind: 'where' }),
    say({ kind: 'again' }),
  ];
}

function formatCall(call: Call): string {
  switch (call.kind) {
    case 'piece':
      return PIECES[call.piece];
    case 'go':
      return `${call.direction}-${call.cells}`;
    case 'goal':
      return `${PIECES[call.piece]}-${CORNERS[call.corner]}`;
    case 'avoid':
    case 'clear':
      return `${call.kind}-${call.column + 1}-${call.row + 1}`;
    case 'order':
      return `order-${call.pieces.map((piece) => PIECES[piece]).join('')}`;
    case 'need':
      return `need-${call.station}`;
    case 'where':
    case 'again':
      return call.kind;
  }
}

function format(move: Move): string {
  if (move.type === 'press') return move.direction;
  if (move.type === 'walk') return `walk-${move.to}`;
  return move.type === 'say' ? `say-${formatCall(move.call)}` : move.type;
}

const BY_TEXT = new Map(
  [
    ...CONSOLE_MOVES,
    ...[...STATIONS, 'floor' as const].map(walk),
    ...callsAt({ width: 0, height: 0, hazards: 0, ordered: true }),
    LEAVE,
    WAIT,
  ].map((move) => [format(move).toLowerCase(), move]),
);

export const notation: Notation<Move> = {
  format,
  parse(text) {
    const known = BY_TEXT.get(text.toLowerCase());
    if (known) return known;
    const parts = /^say-(avoid|clear)-(\d{1,2})-(\d{1,2})$/.exec(text.toLowerCase());
    if (!parts)
      throw new InputError(
        'Moves look like up, next, walk-board, say-B, say-up-3, say-A-top-left and leave.',
      );
    const kind = parts[1] === 'avoid' ? 'avoid' : 'clear';
    return say({ kind, column: Number(parts[2]) - 1, row: Number(parts[3]) - 1 });
  },
};
