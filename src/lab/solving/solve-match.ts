import { createBot } from '../../ai/create-bot.ts';
import type { BotSpec } from '../../ai/bot-spec.ts';
import { countGame, solveGame, type GameSolverSettings } from '../../ai/exact/solve-game.ts';
import type { Match } from '../../engine/match.ts';
import type { Solving } from './answer-report.ts';

export interface Questions extends Omit<GameSolverSettings, 'against'> {
  readonly against?: BotSpec;
  readonly count?: boolean;
}

/** What the `solve` command and the Lab's page ask of a game that is not a puzzle. */
export function solveMatch(match: Match, { against, count, ...settings }: Questions): Solving {
  const bot = against && createBot(match.game, match.options, against, match.rulesVersion);
  return {
    ...solveGame(match, { ...settings, against: bot }),
    ...(against && { against: against.name }),
    ...(count && countGame(match, settings)),
  };
}
