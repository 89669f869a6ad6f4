import type { Candidate, Observation } from '../engine/bot.ts';
import type { Rng } from '../engine/rng.ts';
import type { Rules, Seat } from '../engine/rules.ts';
import { cloneState, ENDLESS_AFTER, listMoves, nextActor, reaches } from '../engine/turns.ts';
import { MoveCodes } from './move-codes.ts';
import { NodePool } from './node-pool.ts';
import { playout, randomMove } from './playout.ts';

const NONE = -1;

/**
 * Information-set search, for games with chance or secrets. Each iteration invents a state that
 * fits the searcher's view. Each seat has its own tree, which follows only the moves that it is
 * told of, so an opponent is never imagined to answer a secret move. Nothing is proven.
 */
export class SampledSearch {
  readonly solved = false;
  private readonly pool = NodePool.acquire();
  private readonly codes = new MoveCodes();
  private readonly children = new Map<number, number>();

  constructor(
    private readonly rules: Rules,
    private readonly observation: Observation,
    private readonly exploration: number,
    private readonly maxBytes: number,
    private readonly rng: Rng,
  ) {
    // Node `s` is the root of seat `s`.
    this.pool.allocate(rules.seats, Infinity);
    for (const move of observation.moves) {
      this.addChild(observation.seat, observation.seat, this.codes.encode(move), Infinity);
    }
  }

  iterate(): void {
    const { rules, pool, rng, observation } = this;
    const state = rules.hidden
      ? rules.hidden.sample(observation.view, observation.seat, rng)
      : cloneState(rules, observation.state);
    const cursors = Array.from({ length: rules.seats }, (_, seat) => seat);
    const chosen: number[] = [];
    for (let depth = 0; depth < ENDLESS_AFTER && !rules.outcome(state); depth++) {
      const seat = depth === 0 ? observation.seat : nextActor(rules, state);
      if (depth > 0 && rules.unscored?.includes(seat)) {
        this.advance(state, cursors, seat, randomMove(rules, state, seat, rng));
        continue;
      }
      if (cursors[seat] === NONE) break;
      const moves = depth === 0 ? observation.moves : listMoves(rules, state, seat);
      this.advance(state, cursors, seat, this.select(cursors[seat], seat, moves));
      const node = cursors[seat];
      if (node === NONE) break;
      chosen.push(node);
      if (pool.visits[node] === 0) break;
    }
    const scores = playout(rules, state, rng);
    for (const node of chosen) pool.record(node, scores[pool.tag[node]]);
  }

  results(): Omit<Candidate, 'move'>[] {
    const { seat, moves } = this.observation;
    return moves.map((move) => {
      const node = this.follow(seat, seat, this.codes.encode(move));
      const visits = this.pool.visits[node];
      return { visits, value: visits > 0 ? this.pool.mean[node] : 0.5, proven: false };
    });
  }

  release(): void {
    this.pool.release();
  }

  /** UCT, with a move's own offers in place of the parent's visits: it isn't legal in every sample. */
  private select(parent: number, seat: Seat, moves: readonly unknown[]): unknown {
    if (moves.length === 0) throw new Error(`Seat ${seat} is to move, but has no move`);
    const { pool, children } = this;
    children.clear();
    for (let node = pool.child[parent]; node !== 0; node = pool.link[node]) {
      if (pool.tag[node] === seat) children.set(pool.move[node], node);
    }
    let best = moves[0];
    let bestUrge = -1;
    for (const move of moves) {
      const node = children.get(this.codes.encode(move));
      const visits = node === undefined ? 0 : pool.visits[node];
      const offered = node === undefined ? 0 : ++pool.weight[node];
      // Without the jitter, seats that move in secret fall into step, as if they saw each other.
      const jitter = 0.5 + this.rng.float();
      const doubt = Math.sqrt(Math.log(offered + 1) / visits);
      const urge =
        node === undefined || visits === 0
          ? 1000 + jitter
          : pool.mean[node] + this.exploration * doubt * jitter;
      if (urge > bestUrge) {
        bestUrge = urge;
        best = move;
      }
    }
    return best;
  }

  /** Applies a move, and steps down the tree of every seat that is told of it. */
  private advance(state: unknown, cursors: number[], mover: Seat, move: unknown): void {
    const audience = this.rules.hidden?.audience(state, mover, move) ?? 'all';
    const code = this.codes.encode(move);
    for (let seat = 0; seat < cursors.length; seat++) {
      if (cursors[seat] !== NONE && (seat === mover || reaches(audience, seat))) {
        cursors[seat] = this.follow(cursors[seat], mover, code);
      }
    }
    this.rules.apply(state, mover, move, this.rng);
  }

  private follow(parent: number, mover: Seat, code: number): number {
    const { pool } = this;
    for (let node = pool.child[parent]; node !== 0; node = pool.link[node]) {
      if (pool.move[node] === code && pool.tag[node] === mover) return node;
    }
    const room = this.maxBytes - this.codes.bytes;
    return this.addChild(parent, mover, code, room);
  }

  private addChild(parent: number, mover: Seat, code: number, maxBytes: number): number {
    const { pool } = this;
    const node = pool.allocate(1, maxBytes);
    if (node < 0) return NONE;
    pool.move[node] = code;
    pool.tag[node] = mover;
    pool.link[node] = pool.child[parent];
    pool.child[parent] = node;
    return node;
  }
}
