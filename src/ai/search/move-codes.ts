import { Interner } from '../interner.ts';

/** A rough cost of one table entry, for the memory cap. */
const ENTRY_BYTES = 400;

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
    let previous = -Infinity;
    let rises = true;
    for (let index = 0; index < moves.length && rises; index++) {
      const move = moves[index];
      rises = typeof move === 'number' && move > previous;
      previous = Number(rises && move);
    }
    if (rises) return moves;
    const byCode = new Map<number, unknown>();
    for (const move of moves) byCode.set(this.encode(move), move);
    return byCode.size === moves.length ? moves : [...byCode.values()];
  }
}
