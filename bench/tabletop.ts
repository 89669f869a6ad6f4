// Random games of Night Market on the tabletop kit, beside the same game in plain rules.
import type { Rng, Rules } from '../src/engine/index.ts';
import { engine, loadGame } from './parts/built.ts';
import { median, rate, verdict, whole } from './parts/measure.ts';

const GAMES = 4000;
const ROUNDS = 5;

/** Lists the moves and makes one, as the lab does for a bot. Every seat's memory is kept. */
function stepwise(rules: Rules, rng: Rng): void {
  const state = rules.setup(rng);
  while (!rules.outcome(state)) {
    const [seat] = rules.actors(state);
    const moves: unknown[] = [];
    rules.moves(state, seat, moves);
    rules.apply(state, seat, rng.pick(moves), rng);
  }
}

/** As search plays a game out. */
function playout(rules: Rules, rng: Rng): void {
  if (rules.fast?.playout) rules.fast.playout(rules.setup(rng), rng);
  else stepwise(rules, rng);
}

const both = await Promise.all(
  ['rules.ts', 'tabletop.ts'].map(async (file) => {
    const game = await loadGame(`tests/games/night-market/${file}`);
    return game.rules(engine.resolveOptions(game), game.rulesVersion);
  }),
);

for (const [label, play] of Object.entries({ 'Move by move': stepwise, Playouts: playout })) {
  const rates = both.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [place, rules] of both.entries()) {
      const rng = new engine.Rng(`${round}`);
      const games = () => Array.from({ length: GAMES }, () => play(rules, rng)).length;
      rates[place].push(await rate(games));
    }
  }
  const [plain, kit] = rates.map(median);
  const figure = `${whole(kit)} games a CPU-second against ${whole(plain)}, ${(kit / plain).toFixed(2)} times`;
  verdict(label, figure, '3', kit >= 3 * plain);
}
