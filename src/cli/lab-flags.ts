// The flags that the lab's commands share.
import type { Command } from 'commander';
import { MAX_GAMES } from '../lab/plan.ts';
import { gameCommand, wholeNumber, type GameFlags } from './flags.ts';
import { DEFAULT_DATA } from './saved-runs.ts';

export const USUAL_PATIENCE = 20;

export interface JobFlags {
  workers?: number;

  patience: number;
  json?: boolean;
  csv?: string;
  html?: string;
}

export interface ClusterFlags {
  /** The address of a Redis, which may hold a password. */
  cluster?: string;
}

export interface LearningFlags {
  data: string;
  strategy?: string;
}

export interface PlanFlags extends GameFlags, JobFlags, ClusterFlags, LearningFlags {
  games: number;
  bots?: string;
  matchups?: boolean;
  challenge: boolean;
  vary?: string[];
  resume?: boolean;
  check: boolean;
}

export function withWorkersFlag(command: Command): Command {
  const help = 'threads to play on (default: one for each core)';
  return command.option('--workers <n>', help, wholeNumber(1, 256));
}

export function withWorkerFlags(command: Command): Command {
  return withWorkersFlag(command).option(
    '--patience <seconds>',
    'how long the rules may be stuck in one move',
    wholeNumber(1, 86_400),
    USUAL_PATIENCE,
  );
}

export function withClusterFlag(command: Command): Command {
  return command.option(
    '--cluster <url>',
    'play on the workers that have joined this Redis, and not here',
  );
}

export function withJobFlags(command: Command): Command {
  return withWorkerFlags(command)
    .option('--csv <file>', 'write the results for a spreadsheet')
    .option('--html <file>', 'write a self-contained report');
}

export function withCheckFlag(command: Command): Command {
  return command.option('--no-check', "don't run the quick check of your own game first");
}

export function withLearningFlags(command: Command): Command {
  return command
    .option(
      '--data <dir>',
      'where runs, checkpoints and learned strategies are stored',
      DEFAULT_DATA,
    )
    .option(
      '--strategy <file>',
      'a file from train --out, for the bots that play by what was learned',
    );
}

export function planCommand(
  program: Command,
  name: string,
  description: string,
  games: { help: string; usual: number },
): Command {
  const command = gameCommand(program, name, description)
    .option('--games <n>', games.help, wholeNumber(1, MAX_GAMES), games.usual)
    .option(
      '--bots <A,B>',
      'who plays; they rotate seats, and one bot fills every seat (default: for your own game, the strongest that is affordable)',
    )
    .option('--matchups', 'cycle through every pairing of sides, such as decks')
    .option('--no-challenge', "don't try other bots against the one that played")
    .option('--resume', 'finish the latest such job that was stopped or killed');
  return withClusterFlag(withJobFlags(withCheckFlag(command)));
}
