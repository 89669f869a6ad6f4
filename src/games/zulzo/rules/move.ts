import type { Notation } from '../../../engine/index.ts';

/** `source` counts from 0, and `door` is the number painted on it. */
export type Move =
  | { readonly type: 'ask' | 'tick' | 'erase' | 'ring'; readonly source: number }
  | { readonly type: 'note'; readonly source: number; readonly pitch: number }
  | { readonly type: 'open' | 'chalk'; readonly door: number }
  | { readonly type: 'clear' | 'next' };

/** `ask:1`, `note:3:2`, `open:5`, `next`. Sources and pitches are written from 1. */
export const notation: Notation<Move> = {
  format(move) {
    if ('pitch' in move) return `note:${move.source + 1}:${move.pitch + 1}`;
    if ('source' in move) return `${move.type}:${move.source + 1}`;
    return 'door' in move ? `${move.type}:${move.door}` : move.type;
  },
  parse(text) {
    const [type, ...rest] = /^[a-z]+(:[1-9]\d?)*$/.test(text) ? text.split(':') : [];
    const [first, second] = rest.map(Number);
    if (rest.length === 0 && (type === 'clear' || type === 'next')) return { type };
    if (rest.length === 1 && (type === 'open' || type === 'chalk')) return { type, door: first };
    if (
      rest.length === 1 &&
      (type === 'ask' || type === 'tick' || type === 'erase' || type === 'ring')
    )
      return { type, source: first - 1 };
    if (rest.length === 2 && type === 'note') return { type, source: first - 1, pitch: second - 1 };
    throw new Error('Moves look like ask:1, note:3:2, ring:3, chalk:4, open:5, clear or next.');
  },
};
