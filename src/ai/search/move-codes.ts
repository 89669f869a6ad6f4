import { Interner } from '../interner.ts';

/** A rough cost of one table entry, for the memory cap. */
const ENTRY_BYTES = 400;

/** For each low part of a code: the last list that had it. */
const lastListed = new Int32Array(1 << 14);
let lists = 0;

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

  /**
   * The moves without repeats: the same list, if it has none. Their codes are written to the start
   * of `codes`, which is made longer if need be, but never shorter.
   */
  distinct(moves: readonly unknown[], codes: number[] = []): readonly unknown[] {
    lists = (lists + 1) | 0;
    let mayRepeat = false;
    for (let index = 0; index < moves.length; index++) {
      const code = (codes[index] = this.encode(moves[index]));
      const place = code & (lastListed.length - 1);
      if (lastListed[place] === lists) mayRepeat = true;
      lastListed[place] = lists;
    }
    if (!mayRepeat) return moves;
    const byCode = new Map(moves.map((move, index) => [codes[index], move]));
    [...byCode.keys()].forEach((code, index) => (codes[index] = code));
    return byCode.size === moves.length ? moves : [...byCode.values()];
  }
}
