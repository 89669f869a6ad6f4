// Run in a process of its own for each game, as an author's game is. It prints the share and the rate.
import type { Rng, Rules } from '../../src/engine/index.ts';
import { ai, engine, loadGame } from './built.ts';
import { median, rate } from './measure.ts';

const ROUNDS = 9;

/** Random games from the start, with nothing of Playbench's between the rules' functions. */
function bareGames(rules: Rules, games: number, rng: Rng): number {
  for (let game = 0; game < games; game++) {
    const state = rules.setup(rng);
    while (!rules.outcome(state)) {
      const seat = rules.actors(state)[0];
      const moves: unknown[] = [];
      rules.moves(state, seat, moves);
      rules.apply(state, seat, moves[rng.int(moves.length)], rng);
    }
  }
  return games;
}

const [name, iterations, searches] = process.argv.slice(2);
const match = new engine.Match(await loadGame(name), { seed: 'bench' });
if (match.rules.fast) throw new Error(`${name} has fast paths.`);
const rng = new engine.Rng('bench');
const observation = match.observe(match.nextActor ?? 0);
const searchOnce = () =>
  ai.search(match.rules, observation, { iterations: Number(iterations) }, rng).iterations;

const shares: number[] = [];
const rates: number[] = [];
for (let round = 0; round <= ROUNDS; round++) {
  const bare = await rate(() => bareGames(match.rules, Number(iterations) * Number(searches), rng));
  const searched = await rate(() =>
    Array.from({ length: Number(searches) }, searchOnce).reduce((sum, count) => sum + count),
  );
  if (round === 0) continue;
  shares.push(searched / bare);
  rates.push(searched);
}
console.log(`${median(shares)} ${median(rates)}`);
