// Search speed beside boardgame.io's MCTSBot, in iterations per CPU-second from the empty board.
import type * as Catalogue from '../src/catalogue/games.ts';
import type { Changes } from '../src/engine/index.ts';
import { ai, built, engine, loadGame } from './parts/built.ts';
import { median, rate, verdict, whole } from './parts/measure.ts';
import { peerSearch } from './parts/peer-search.cjs';

const ROUNDS = 7;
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
const { gameIds } = await built<typeof Catalogue>('catalogue/games');
const small = ['tic-tac-toe', 'nim', 'pig'].map((name) => `tests/games/${name}.js`);
for (const name of [...gameIds, ...small]) {
  const match = new engine.Match(await loadGame(name));
  const observation = match.observe(match.nextActor ?? 0);
  ai.search(match.rules, observation, { milliseconds: 300 }, new engine.Rng('bench'));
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
const [peer, ours, ...withPowers] = samples;
const ratioOf = (one: number[], other: number[]) =>
  median(one.map((of, round) => of / other[round]));
const times = ratioOf(ours, peer);
const kept = Math.min(...withPowers.map((one) => ratioOf(one, ours)));
verdict('Classic beside boardgame.io', `${whole(times)} times`, '5,000', times >= 5000);
verdict('Slowest pairing beside classic', kept.toFixed(2), '0.33', kept >= 1 / 3);
