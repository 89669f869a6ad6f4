// What the lab's commands share: their flags, their workers and progress bar, and their output.
import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { usualBot } from '../ai/bots.ts';
import type { Game } from '../engine/game.ts';
import { blockRows } from '../lab/reports/block-rows.ts';
import { makePlan, MAX_GAMES } from '../lab/plan.ts';
import type { Report } from '../lab/reports/report.ts';
import type { KeepingControl, Shelf } from '../lab/control.ts';
import type { Order } from '../lab/trust/jobs.ts';
import { readBytes, writeText } from './files.ts';
import { gameCommand, matchFrom, wholeNumber, type GameFlags } from './flags.ts';
import { isBuiltIn, loadGame, locateGame } from './load-game.ts';
import { print, textTable } from './print.ts';
import { DEFAULT_DATA } from './saved-runs.ts';
import { StrategyShelf } from './strategy-shelf.ts';

/** What a shell expects of a program that Ctrl-C ended. */
const INTERRUPTED = 130;
export const USUAL_PATIENCE = 20;

export interface JobFlags {
  workers?: number;
  patience: number;
  json?: boolean;
  csv?: string;
  html?: string;
}

export interface LearningFlags {
  data: string;
  strategy?: string;
}

export interface PlanFlags extends GameFlags, JobFlags, LearningFlags {
  games: number;
  bots?: string;
  matchups?: boolean;
  challenge: boolean;
  vary?: string[];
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

export function withJobFlags(command: Command): Command {
  return withWorkerFlags(command)
    .option('--csv <file>', 'write the results for a spreadsheet')
    .option('--html <file>', 'write a self-contained report');
}

export function withLearningFlags(command: Command): Command {
  return command
    .option('--data <dir>', 'where runs and learned strategies are stored', DEFAULT_DATA)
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
    .option('--no-challenge', "don't try other bots against the one that played");
  return withJobFlags(command);
}

export function shelfFrom(
  game: Game,
  name: string,
  { data, strategy }: LearningFlags,
): StrategyShelf {
  // A slip in the path is refused, where a stale or damaged file is only passed over.
  if (strategy !== undefined) readBytes(strategy);
  return new StrategyShelf(data, game.id, locateGame(name), strategy);
}

export async function orderFrom(name: string, flags: PlanFlags): Promise<Order & { shelf: Shelf }> {
  const game = await loadGame(name);
  const { options, seed, turns: moves } = await matchFrom(game, flags);
  const { games, matchups } = flags;
  const bots = (flags.bots ?? usualBot(game)).split(',');
  const location = locateGame(name);
  // A setting of the bot can be varied only if the bot is known beforehand.
  const isNamed =
    flags.bots !== undefined || flags.vary?.some((axis) => axis.trim().startsWith('bots.'));
  return {
    game,
    plan: makePlan(game, { games, bots, options, seed, moves, matchups, location }),
    care: { chooses: !isNamed && !isBuiltIn(location), challenges: flags.challenge },
    shelf: shelfFrom(game, name, flags),
  };
}

/** Runs a job on worker threads under a progress bar. Ctrl-C ends it with the results so far. */
export async function runJob<T>(
  flags: JobFlags,
  job: (control: KeepingControl) => Promise<T>,
  shelf?: Shelf,
): Promise<T> {
  const [{ ThreadPool }, { ProgressBar }] = await Promise.all([
    import('./thread-pool.ts'),
    import('./progress-bar.ts'),
  ]);
  const pool = new ThreadPool(flags.workers ?? availableParallelism(), flags.patience);
  const bar = new ProgressBar();
  const stop = new AbortController();
  // It stays on until the process ends: npm and npx pass a terminal's Ctrl-C on a second time.
  process.on('SIGINT', () => {
    process.exitCode = INTERRUPTED;
    stop.abort();
  });
  try {
    return await job({
      ...{ pool, shelf, signal: stop.signal },
      progress: (done, total) => bar.games(done, total),
      preparing: (what, share) => bar.show(what, share),
      note: (text) => bar.note(text),
    });
  } finally {
    bar.stop();
    await pool.close();
  }
}

/** Prints a result, then writes the files that the flags ask for. */
export async function deliver(
  flags: Omit<JobFlags, 'patience'>,
  result: unknown,
  report: Report,
  csv?: () => string,
): Promise<void> {
  print(flags.json, result, () => reportText(report));
  if (flags.csv !== undefined && csv) await writeText(flags.csv, csv());
  if (flags.html === undefined) return;
  const [{ parseHTML }, { reportHtml }] = await Promise.all([
    import('linkedom'),
    import('../lab/reports/report-html.ts'),
  ]);
  await writeText(
    flags.html,
    reportHtml(report, parseHTML('<!doctype html><html></html>').document),
  );
}

function reportText({ title, method, findings, blocks }: Report): string {
  const tables = blocks
    .filter((block) => block.kind !== 'histogram')
    .map(
      (block) =>
        `${block.title}${block.note ? `. ${block.note}` : ''}\n${textTable(blockRows(block))}`,
    );
  return [
    `${title}\n${method}`,
    findings.map((finding) => `- ${finding}`).join('\n'),
    ...tables,
  ].join('\n\n');
}
