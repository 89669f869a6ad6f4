import { InputError, type Notation } from '../../../engine/index.ts';
import { SLOTS } from './kinds.ts';

/** A kind, which adds that card to the end of the plan, or `COMMIT`. */
export type Move = number;

export const COMMIT: Move = SLOTS.length;

const TEXTS = [...SLOTS.map((slot) => `add:${slot}`), 'commit'];

export const notation: Notation<Move> = {
  format: (move) => TEXTS[move],
  parse(text) {
    const move = TEXTS.indexOf(text.toLowerCase());
    if (move < 0) throw new InputError(`Valid ones: ${TEXTS.join(', ')}.`);
    return move;
  },
};
