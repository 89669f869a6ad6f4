import type { Game } from '../engine/game.ts';
import type { Control } from './control.ts';
import { withStrategy } from './learning/with-strategy.ts';
import type { Plan } from './plan.ts';
import { requirePlayable } from './playable.ts';
import type { GameRecord } from './play-games.ts';
import { inlinePool } from './pool.ts';
import type { Result } from './result.ts';
import { KEPT_GAMES, KEPT_MOVE_CHARACTERS, makeRun, type Run } from './run.ts';
import { streamGames } from './stream-games.ts';
import { Tally } from './statistics/tally.ts';

export interface SimulateControl extends Control {
  /** Gets every game, in order, with the means to sum up those so far. */
  onGames?(records: readonly GameRecord[], resultSoFar: () => Result): void | Promise<void>;
  /** Whether every record holds its moves. Otherwise only those that the run keeps do. */
  readonly allMoves?: boolean;
}

/** Plays a plan. With iteration budgets, the result depends on nothing but the plan. */
export async function simulate(
  game: Game,
  plan: Plan,
  control: SimulateControl = {},
): Promise<Run> {
  requirePlayable(game, plan);
  return play(game, await withStrategy(game, plan, control), control);
}

async function play(game: Game, plan: Plan, control: SimulateControl): Promise<Run> {
  const { pool = inlinePool(game), signal } = control;
  const tally = new Tally(game, plan);
  const kept: GameRecord[] = [];
  let room = KEPT_MOVE_CHARACTERS;
  const movesBelow = control.allMoves ? plan.games : KEPT_GAMES;
  control.progress?.(0, plan.games);
  for await (const records of streamGames(pool, plan, { movesBelow, signal })) {
    for (const record of records) {
      tally.add(record);
      room -= record.moves?.length ?? 0;
      if (record.index < KEPT_GAMES && room >= 0) kept.push(record);
    }
    await control.onGames?.(records, () => tally.result());
    control.progress?.(tally.games, plan.games);
  }
  return makeRun(plan, tally.result(), kept);
}

/** Plays plans one after another, with one count of progress. A stopped job has fewer results. */
export async function* simulateEach(
  game: Game,
  plans: readonly Plan[],
  control: SimulateControl,
): AsyncGenerator<Run> {
  const total = plans.reduce((sum, plan) => sum + plan.games, 0);
  let before = 0;
  for (const plan of plans) {
    const progress = (done: number) => control.progress?.(before + done, total);
    const run = await simulate(game, plan, { ...control, progress });
    if (run.result.games > 0) yield run;
    if (control.signal?.aborted) break;
    before += plan.games;
  }
}
