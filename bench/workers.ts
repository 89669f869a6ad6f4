// How `simulate` scales from one worker to two, by the wall clock, start-up included.
import { runCommand } from './parts/command.ts';
import { median, verdict } from './parts/measure.ts';

const SIMULATE = ['simulate', 'xando', '--bots', 'mcts:300', '--games', '400', '--seed', 'bench'];

function seconds(workers: number): number {
  const started = performance.now();
  runCommand([...SIMULATE, '--no-keep', '--workers', `${workers}`]);
  return (performance.now() - started) / 1000;
}

const ratio = median([1, 2, 3].map(() => seconds(1) / seconds(2)));
verdict('Two workers beside one', `${ratio.toFixed(2)} times`, '1.7', ratio >= 1.7);
