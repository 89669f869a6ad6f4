import { availableParallelism } from 'node:os';
import { built, engine, loadGame } from '../../bench/parts/built.ts';
import type * as Threads from '../../src/cli/thread-pool.ts';
import type { Changes } from '../../src/engine/index.ts';
import type * as Lab from '../../src/lab/index.ts';

export const lab = await built<typeof Lab>('lab/index');
export const xando = await loadGame('xando');

const { ThreadPool } = await built<typeof Threads>('cli/thread-pool');
export const pool = new ThreadPool(availableParallelism(), 120);

/** A plan over every pairing of decks, in both seat orders. */
export function matchups(
  bots: string[],
  games: number,
  seed: string,
  changes: Changes = {},
): Lab.Plan {
  const options = engine.resolveOptions(xando, changes);
  return lab.makePlan(xando, { bots, games, seed, options, matchups: true });
}

export async function resultOf(plan: Lab.Plan): Promise<Lab.Result> {
  return (await lab.simulate(xando, plan, { pool })).result;
}
