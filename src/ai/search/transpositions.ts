import { digest } from '../../engine/digest.ts';

/** Looking costs two digests of a state. It stops if, after so many, under this share were known. */
const TRIAL = { positions: 256, known: 0.03 };
/** It then rests for so many searches, as positions may meet more often later in a game. */
const REST = 10;
/** A rough cost of one entry, for the memory cap. */
const ENTRY_BYTES = 64;
const SECOND_DIGEST = 0x5bd1e995;

/**
 * Finds positions that an open search reaches in several ways. Only those after equally many moves
 * count as one, so no line of the tree can lead back into itself.
 */
export class Transpositions {
  private nodes = new Map<number, number>();
  private looked = 0;
  private known = 0;
  private resting = 0;
  /** How many moves the root lies below the first search's root. */
  private rootDepth = 0;

  get bytes(): number {
    return this.nodes.size * ENTRY_BYTES;
  }

  /** The node that stands for this position. If it is new, that is `node` from now on. */
  nodeOf(state: unknown, depth: number, node: number): number {
    if (this.resting > 0) return node;
    this.looked++;
    const salt = this.rootDepth + depth;
    // With 32 bits, two positions of a large tree would be taken for each other.
    const key = digest(state, salt) * 2 ** 21 + (digest(state, salt ^ SECOND_DIGEST) >>> 11);
    const earlier = this.nodes.get(key);
    if (earlier === undefined) this.nodes.set(key, node);
    else this.known++;
    if (this.looked >= TRIAL.positions && this.known < TRIAL.known * this.looked)
      this.resting = REST;
    return earlier ?? node;
  }

  /**
   * Goes on with the last search's trial, which a short search doesn't finish, and takes over the
   * positions of its tree if that was kept. `moved` has each node's new place, or 0.
   */
  inherit(earlier: Transpositions, kept: { moved: Int32Array; depth: number } | undefined): void {
    this.resting = Math.max(0, earlier.resting - 1);
    if (earlier.looked < TRIAL.positions)
      [this.looked, this.known] = [earlier.looked, earlier.known];
    if (!kept) return;
    this.rootDepth = earlier.rootDepth + kept.depth;
    for (const [key, node] of earlier.nodes) {
      if (kept.moved[node] !== 0) this.nodes.set(key, kept.moved[node]);
    }
  }
}
