// How many iterations `think` makes in a second of the wall clock, on two cores beside one.
import { execFileSync } from 'node:child_process';
import { z } from 'zod';
import { BIN } from './parts/command.ts';
import { median, verdict } from './parts/measure.ts';
import { withConnectFour } from './parts/tutorial.ts';

function measure(title: string, game: string): void {
  const iterations = (workers: number) => {
    const args = [BIN, 'think', game, '--bot', 'mcts:2000ms', '--workers', `${workers}`, '--json'];
    const printed = execFileSync(process.execPath, args, { stdio: ['ignore', 'pipe', 'ignore'] });
    return z.object({ iterations: z.number() }).parse(JSON.parse(printed.toString())).iterations;
  };
  const ratio = median([1, 2, 3, 4, 5].map(() => iterations(2) / iterations(1)));
  verdict(`${title}, two cores beside one`, `${ratio.toFixed(2)} times`, '1.7', ratio >= 1.7);
}

measure('XANDO', 'xando');
await withConnectFour((folder) => measure('Connect Four', folder));
