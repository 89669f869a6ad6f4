// What the lab's commands share: their flags, their workers and progress bar, and their output.
import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { usualBot } from '../ai/bots.ts';
import type { Game } from '../engine/game.ts';
import { blockRows } from '../lab/block-rows.ts';
import { makePlan, MAX_GAMES, type Plan } from '../lab/plan.ts';
import type { Report } from '../lab/report.ts';
import type { Control } from '../lab/simulate.ts';
import { writeText } from './files.ts';
import { gameCommand, matchFrom, wholeNumber, type GameFlags } from './flags.ts';
import { loadGame, locateGame } from './load-game.ts';
import { print, textTable } from './print.ts';

/** What a shell expects of a program that Ctrl-C ended. */
const INTERRUPTED = 130;

export interface JobFlags {
  workers?: number;
  patience: number;
  json?: boolean;
  csv?: string;
  html?: string;
}

export interface PlanFlags extends GameFlags, JobFlags {
  games: number;
  bots?: string;
  matchups?: boolean;
}

export function withJobFlags(command: Command): Command {
  return command
    .option('--workers <n>', 'threads to play on (default: one for each core)', wholeNumber(1, 256))
    .option(
      '--patience <seconds>',
      'how long the rules may be stuck in one move',
      wholeNumber(1, 86_400),
      20,
    )
    .option('--csv <file>', 'write the results for a spreadsheet')
    .option('--html <file>', 'write a self-contained report');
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
      'who plays; they rotate seats, and one bot fills every seat (default: mcts:100, or a puzzle’s own bot)',
    )
    .option('--matchups', 'cycle through every pairing of sides, such as decks');
  return withJobFlags(command);
}

export async function planFrom(
  name: string,
  flags: PlanFlags,
): Promise<{ game: Game; plan: Plan }> {
  const game = await loadGame(name);
  const { options, seed, turns: moves } = matchFrom(game, flags);
  const { games, matchups } = flags;
  const bots = (flags.bots ?? usualBot(game)).split(',');
  return {
    game,
    plan: makePlan(game, {
      games,
      bots,
      options,
      seed,
      moves,
      matchups,
      location: locateGame(name),
    }),
  };
}

/** Runs a job on worker threads under a progress bar. Ctrl-C ends it with the results so far. */
export async function runJob<T>(
  flags: JobFlags,
  job: (control: Control) => Promise<T>,
): Promise<T> {
  const [{ ThreadPool }, { Presets, SingleBar }] = await Promise.all([
    import('./thread-pool.ts'),
    import('cli-progress'),
  ]);
  const pool = new ThreadPool(flags.workers ?? availableParallelism(), flags.patience);
  const bar = new SingleBar(
    {
      format: '{bar} {percentage}%  {value}/{total} games  {duration_formatted}',
      noTTYOutput: true,
      notTTYSchedule: 5000,
      gracefulExit: false,
      linewrap: true,
    },
    Presets.shades_classic,
  );
  const stop = new AbortController();
  // It stays on until the process ends: npm and npx pass a terminal's Ctrl-C on a second time.
  process.on('SIGINT', () => {
    process.exitCode = INTERRUPTED;
    stop.abort();
  });
  const progress = (done: number, total: number) => {
    if (!bar.isActive) bar.start(total, done);
    bar.setTotal(total);
    bar.update(done);
  };
  try {
    return await job({ pool, signal: stop.signal, progress });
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
    import('../lab/report-html.ts'),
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
