import type { Notation, Seat } from './rules.ts';

const WORD = /^[a-z][\w+-]*$/i;
const JSON_WORDS = ['true', 'false', 'null'];

function isBareWord(move: unknown): move is string {
  return typeof move === 'string' && WORD.test(move) && !JSON_WORDS.includes(move);
}

function escapeSpace(space: string): string {
  return `\\u${space.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** The default notation: JSON without white space, and plain words without their quotes. */
export const jsonNotation: Notation<unknown> = {
  format: (move) => (isBareWord(move) ? move : JSON.stringify(move).replace(/\s/g, escapeSpace)),
  parse: (text): unknown => (isBareWord(text) ? text : JSON.parse(text)),
};

const SEAT_PREFIX = /^(\d+):(.+)$/;

/** Splits `1:e5` into its seat and its move. A bare move names no seat. */
export function parseTurn(turn: string): { seat: Seat | undefined; text: string } {
  const parts = SEAT_PREFIX.exec(turn);
  return parts ? { seat: Number(parts[1]), text: parts[2] } : { seat: undefined, text: turn };
}

/** Names the seat only where a reader couldn't tell without it. */
export function formatTurn(seat: Seat, text: string, onlyActor: boolean): string {
  return onlyActor && !SEAT_PREFIX.test(text) ? text : `${seat}:${text}`;
}
