import { z } from 'zod';
import type { Game } from '../engine/game.ts';
import { Match } from '../engine/match.ts';
import { toMatchFile } from '../engine/match-file.ts';
import type { MatchFile } from '../engine/match-format.ts';
import { parseFormat } from '../engine/parse.ts';
import { Metrics } from './statistics/metrics.ts';
import { optionSetOfGame, optionSets, planSchema, seedOfGame, type Plan } from './plan.ts';
import { gameRecordSchema, type GameRecord } from './play-games.ts';
import type { Pool } from './pool.ts';
import { resultSchema, type Result } from './result.ts';
import { streamGames } from './stream-games.ts';

const FORMAT = 'playbench-run';
const VERSION = 1;

/** A run keeps this many of its first games whole. Later ones are played again when asked for. */
export const KEPT_GAMES = 5000;
/** Fewer are kept of very long games, so that the run can be saved and opened again. */
export const KEPT_MOVE_CHARACTERS = 100_000_000;

/** A finished or stopped simulation, in the form in which it is saved. */
export const runSchema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  plan: planSchema,
  result: resultSchema,
  records: z.array(gameRecordSchema).max(KEPT_GAMES),
});

export type Run = z.infer<typeof runSchema>;

export function makeRun(plan: Plan, result: Result, records: GameRecord[]): Run {
  return { format: FORMAT, version: VERSION, plan, result, records };
}

export function parseRun(text: string, source: string): Run {
  return parseFormat(runSchema, FORMAT, VERSION, text, source);
}

/** Returns the function that turns a plan's games, with their moves, into match files. */
export function matchFileMaker(game: Game, plan: Plan): (record: GameRecord) => MatchFile {
  const sets = optionSets(game, plan);
  const metrics = new Metrics(game, plan);
  return ({ index, moves, scores, reason }) => {
    if (moves === undefined) throw new Error(`The moves of game ${index} were not kept.`);
    const options = sets[optionSetOfGame(plan, index, sets.length)];
    const seed = seedOfGame(plan.seed, index);
    const match = new Match(game, { options, seed, rulesVersion: plan.rulesVersion });
    match.playTurns(moves.match(/\S+/g) ?? [], `Game ${index}`);
    if (!match.outcome) match.end({ scores, reason });
    return toMatchFile(match, metrics.playersIn(index));
  };
}

/** Any game of a run as a match file. One that wasn't kept is played again from its seed. */
export async function openGame(
  game: Game,
  run: Run,
  index: number,
  pool: Pool,
): Promise<MatchFile> {
  const toFile = matchFileMaker(game, run.plan);
  if (index < run.records.length) return toFile(run.records[index]);
  const plan = { ...run.plan, games: index + 1 };
  for await (const [record] of streamGames(pool, plan, { from: index, movesBelow: index + 1 })) {
    if (record) return toFile(record);
  }
  throw new Error(`Game ${index} was not played.`);
}
