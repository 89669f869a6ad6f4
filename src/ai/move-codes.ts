/** A rough cost of one table entry beyond its text, for the memory cap. */
const ENTRY_BYTES = 160;

/** Gives each move an integer that fits a tree node. Whole-number moves stand for themselves. */
export class MoveCodes {
  bytes = 0;
  private readonly moves: unknown[] = [];
  private readonly codes = new Map<string, number>();

  encode(move: unknown): number {
    if (typeof move === 'number' && (move & 0x7fffffff) === move) return move;
    const key = JSON.stringify(move);
    let code = this.codes.get(key);
    if (code === undefined) {
      code = -this.moves.push(move);
      this.codes.set(key, code);
      this.bytes += ENTRY_BYTES + 2 * key.length;
    }
    return code;
  }

  decode(code: number): unknown {
    return code >= 0 ? code : this.moves[-code - 1];
  }
}
