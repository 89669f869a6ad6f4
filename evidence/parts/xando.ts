import { engine, loadGame } from '../../bench/parts/built.ts';
import type { Changes } from '../../src/engine/index.ts';
import type * as Lab from '../../src/lab/index.ts';
import { lab, pool } from './lab.ts';

export const xando = await loadGame('xando');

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
