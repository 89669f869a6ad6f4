import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { quoteMoves } from '../engine/errors.ts';
import type { CheckResult, Inquest } from '../lab/check/check.ts';
import { USUAL_GAMES } from '../lab/check/examiner.ts';
import { findingLines } from '../lab/check/finding.ts';
import type { Progress } from '../lab/check/play-checked.ts';
import { inquestInto, loadForCheck } from './check-game.ts';
import type { CheckJob } from './check-worker.ts';
import { gameCommand, matchFrom, optionsFrom, wholeNumber, type GameFlags } from './flags.ts';
import { withWorkersFlag } from './lab-flags.ts';
import { locateGame } from './load-game.ts';
import { print } from './print.ts';

/** A game that never ends has thousands of moves, of which the first show how it goes. */
const MOVES_SHOWN = 200;

interface CheckFlags extends GameFlags {
  games: number;
  patience: number;
  workers?: number;
}

export function addCheck(program: Command): void {
  const command = gameCommand(program, 'check', 'test any rules against the contract')
    .option('--games <n>', 'how many random games to check', wholeNumber(1, 1e6), USUAL_GAMES)
    .option('--patience <seconds>', 'how long one game may take', wholeNumber(1, 86_400), 30);
  withWorkersFlag(command).action(async (name: string, flags: CheckFlags) => {
    const { games, seed, patience, workers = availableParallelism() } = flags;
    const game = await loadForCheck(name);
    const options = await optionsFrom(game, flags);
    const moves = flags.moves === undefined ? [] : (await matchFrom(game, flags)).turns;
    const inquest = inquestInto(game, games, seed);
    const job = { location: locateGame(name), settings: { options, moves, games, seed }, patience };
    await holdOnThreads(inquest, job, workers);
    const { result } = inquest;
    print(flags.json, result, () => resultText(game.title, result));
    if (!result.ok) process.exitCode = 1;
  });
}

async function holdOnThreads(inquest: Inquest, job: Omit<CheckJob, 'task'>, workers: number) {
  const { Piscina } = await import('piscina');
  const filename = new URL('./check-worker.js', import.meta.url).href;
  const threads = new Piscina<CheckJob, Progress>({
    filename,
    minThreads: workers,
    maxThreads: workers,
    atomics: 'disabled',
  });
  try {
    for (const round of inquest.rounds()) {
      const reports: Progress[] = [];
      let [begun, heard] = [0, 0];
      // Every task is let finish: a thread that is ended while it uses the inspector may never go.
      const work = async () => {
        while (begun < round.length && !inquest.isOver) {
          const at = begun++;
          reports[at] = await threads.run({ ...job, task: round[at] });
          for (; heard in reports && !inquest.isOver; heard++)
            inquest.hear(round[heard], reports[heard]);
        }
      };
      await Promise.all(Array.from({ length: workers }, work));
    }
  } finally {
    threads.on('error', () => undefined);
    await threads.destroy();
  }
}

function resultText(title: string, result: CheckResult): string {
  const { ok, failures, warnings, positions, games } = result;
  const lines = findingLines(result);
  const findings = [...failures, ...warnings].map(({ seed, moves }, at) => {
    const cut =
      moves.length > MOVES_SHOWN
        ? ` (the first ${MOVES_SHOWN} of ${moves.length}; --json has all)`
        : '';
    return `${lines[at]}\n  --seed ${seed} --moves ${quoteMoves(moves.slice(0, MOVES_SHOWN))}${cut}`;
  });
  const count = `${warnings.length} warning${warnings.length === 1 ? '' : 's'}`;
  const verdict = warnings.length > 0 ? `has no failure but ${count}` : 'passes every check';
  const summary = `${title} ${verdict}, in ${positions} positions of ${games} games.`;
  return [...findings, ...(ok ? [summary] : [])].join('\n\n');
}
