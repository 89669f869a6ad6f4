export const ROOT = 0;

const NODE_BYTES = 27;
const FIRST_CAPACITY = 1 << 14;
/** Growing by few large steps keeps the discarded arrays small beside the live ones. */
const GROWTH = 8;
/** A larger pool is left to the garbage collector, so that one deep think doesn't hold memory. */
const LARGEST_KEPT = 1 << 20;

const spares: NodePool[] = [];

/** Open search's nodes as columns of typed arrays: no object for a node, and nothing to collect. */
export class NodePool {
  size = 0;
  move = new Int32Array(FIRST_CAPACITY);
  /** The first child, or 0 for none. Negative if the position repeats one above it. */
  child = new Int32Array(FIRST_CAPACITY);
  /** How many children it has. Once it is proven: how many moves its proof takes. */
  span = new Int32Array(FIRST_CAPACITY);
  visits = new Int32Array(FIRST_CAPACITY);
  /** The mean utility, for the seat that made the move. */
  mean = new Float32Array(FIRST_CAPACITY);
  /** The move's factor in the exploration term: its prior, or without priors 1 / √visits. */
  weight = new Float32Array(FIRST_CAPACITY);
  /** Who moves next, once it has children. */
  actor = new Uint16Array(FIRST_CAPACITY);
  /** Which proven result the node has, or 0. */
  proof = new Uint8Array(FIRST_CAPACITY);

  /** An empty pool, with the arrays of an earlier search if there are any. */
  static acquire(): NodePool {
    const pool = spares.pop() ?? new NodePool();
    pool.size = 0;
    return pool;
  }

  /** Makes room for so many more nodes at once. */
  reserve(count: number): void {
    if (this.size + count > this.move.length) this.grow(this.size + count);
  }

  release(): void {
    if (this.move.length <= LARGEST_KEPT) spares.push(this);
  }

  get bytes(): number {
    return this.size * NODE_BYTES;
  }

  /** Adds blank nodes side by side and returns the first, or -1 if they would pass `maxBytes`. */
  allocate(count: number, maxBytes: number): number {
    const first = this.size;
    const end = first + count;
    if (end * NODE_BYTES > maxBytes) return -1;
    if (end > this.move.length) this.grow(Math.min(end * GROWTH, maxBytes / NODE_BYTES));
    for (let node = first; node < end; node++) {
      this.child[node] = 0;
      this.visits[node] = 0;
      this.mean[node] = 0;
      this.weight[node] = 0;
      this.proof[node] = 0;
    }
    this.size = end;
    return first;
  }

  /** Whether the node has children, and no proof. */
  isOpen(node: number): boolean {
    return this.child[node] > 0 && this.proof[node] === 0;
  }

  /** Copies what is known of another pool's node, but neither its move nor its children. */
  copy(source: NodePool, node: number, place: number): void {
    this.span[place] = source.span[node];
    this.visits[place] = source.visits[node];
    this.mean[place] = source.mean[node];
    this.weight[place] = source.weight[node];
    this.actor[place] = source.actor[node];
    this.proof[place] = source.proof[node];
  }

  private grow(capacity: number): void {
    const length = Math.floor(capacity);
    this.move = copied(this.move, new Int32Array(length));
    this.child = copied(this.child, new Int32Array(length));
    this.span = copied(this.span, new Int32Array(length));
    this.visits = copied(this.visits, new Int32Array(length));
    this.mean = copied(this.mean, new Float32Array(length));
    this.weight = copied(this.weight, new Float32Array(length));
    this.actor = copied(this.actor, new Uint16Array(length));
    this.proof = copied(this.proof, new Uint8Array(length));
  }
}

export function copied<Column extends Int32Array | Float32Array | Uint16Array | Uint8Array>(
  from: Column,
  to: Column,
): Column {
  to.set(from);
  return to;
}
