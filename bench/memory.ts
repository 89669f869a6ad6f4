// The peak resident memory of whole processes, each of which runs one command.
import { peakMegabytes } from './parts/command.ts';
import { verdict, whole } from './parts/measure.ts';

for (const option of ['mode=classic', 'decks=damage,tempo', 'decks=board,defence']) {
  const peak = peakMegabytes([
    'think',
    'xando',
    '--set',
    option,
    '--bot',
    'mcts:1000000',
    '--workers',
    '2',
  ]);
  verdict(`A million iterations, ${option}`, `${whole(peak)} MB`, '200 MB', peak <= 200);
}

const [fewer, more] = [100_000, 1_000_000].map((games) =>
  peakMegabytes(['simulate', 'xando', '--bots', 'random', '--games', `${games}`, '--no-keep']),
);
const figure = `${(more / fewer).toFixed(2)} times (${whole(more)} MB and ${whole(fewer)} MB)`;
verdict('1,000,000 games beside 100,000', figure, 'flat, within 1.2', more / fewer <= 1.2);
