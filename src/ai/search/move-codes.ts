import { Interner } from '../interner.ts';

/** A rough cost of one table entry, for the memory cap. */
const ENTRY_BYTES = 400;

/** For each low part of a whole-number move: the last list that had it. */
const lastListed = new Int32Array(1 << 14);
let lists = 0;

/** A quick test that needs no memory. It may say no of distinct moves, but never yes of others. */
function areSurelyDistinct(moves: readonly unknown[]): boolean {
  lists = (lists + 1) | 0;
  for (let index = 0; index < moves.length; index++) {
    const move = moves[index];
    if (typeof move !== 'number') return false;
    const place = move & (lastListed.length - 1);
    if (lastListed[place] === lists) return false;
    lastListed[place] = lists;
  }
  return true;
}

/** Gives each move an integer that fits a tree node. Whole-number moves stand for themselves. */
export class MoveCodes {
  private readonly moves: unknown[] = [];
  private readonly codes = new Interner((move) => -this.moves.push(move));

  get bytes(): number {
    return this.moves.length * ENTRY_BYTES;
  }

  encode(move: unknown): number {
    if (typeof move === 'number' && (move & 0x7fffffff) === move) return move;
    return this.codes.of(move);
  }

  decode(code: number): unknown {
    return code >= 0 ? code : this.moves[-code - 1];
  }

  /** The moves without repeats. It is the same list if it has none. */
  distinct(moves: readonly unknown[]): readonly unknown[] {
    if (areSurelyDistinct(moves)) return moves;
    const byCode = new Map<number, unknown>();
    for (const move of moves) byCode.set(this.encode(move), move);
    return byCode.size === moves.length ? moves : [...byCode.values()];
  }
}
