// Search speed beside boardgame.io's MCTSBot, in iterations per CPU-second from the empty board.
import type { Changes } from '../src/engine/index.ts';
import { ai, engine, loadGame } from './parts/built.ts';
import { median, rate, verdict, whole } from './parts/measure.ts';
import { peerSearch } from './parts/peer-search.cjs';

const ROUNDS = 5;
const PEER_ITERATIONS = 300;
/** A search of the size that `master` makes. */
const ITERATIONS = 50_000;

async function searcher(name: string, changes: Changes, iterations: number) {
  const game = await loadGame(name);
  const match = new engine.Match(game, { options: engine.resolveOptions(game, changes) });
  const rng = new engine.Rng('bench');
  return () => ai.search(match.rules, match.observe(0), { iterations }, rng).iterations;
}

// With one game alone, the compiler would specialise the search for it.
for (const other of ['tic-tac-toe', 'nim', 'pig']) {
  const run = await searcher(`tests/games/${other}.js`, {}, 20_000);
  run();
}

const classic = await searcher('xando', { mode: 'classic' }, ITERATIONS);
const pairings = ['damage,tempo', 'board,defence'];
const full = await Promise.all(pairings.map((decks) => searcher('xando', { decks }, ITERATIONS)));
const contenders = [
  { name: 'boardgame.io 0.50.2, classic', run: () => peerSearch(PEER_ITERATIONS, 'bench') },
  { name: 'Playbench, classic', run: () => classic() + classic() + classic() + classic() },
  ...full.map((run, index) => ({
    name: `Playbench, ${pairings[index]}`,
    run: () => run() + run(),
  })),
];

// The contenders take turns, so that a busy spell on the machine slows them all. Round 0 warms up.
const samples = contenders.map((): number[] => []);
for (let round = 0; round <= ROUNDS; round++) {
  for (const [index, { run }] of contenders.entries()) {
    const measured = await rate(run);
    if (round > 0) samples[index].push(measured);
  }
}

const rates = samples.map(median);
contenders.forEach(({ name }, index) => console.log(`${name}: ${whole(rates[index])} a second`));
const [peer, ours, ...withPowers] = rates;
const kept = Math.min(...withPowers) / ours;
verdict('Classic beside boardgame.io', `${whole(ours / peer)} times`, '3,000', ours / peer >= 3000);
verdict('Slowest pairing beside classic', kept.toFixed(2), '0.33', kept >= 1 / 3);
