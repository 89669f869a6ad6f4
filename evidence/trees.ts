// What plain search gains by remembering, at equal CPU time, and by a second core.
import { ai, built, engine, loadGame } from '../bench/parts/built.ts';
import { verdict } from '../bench/parts/measure.ts';
import { withConnectFour } from '../bench/parts/tutorial.ts';
import type * as Pooling from '../src/ai/search/pooled.ts';
import type { Game } from '../src/engine/index.ts';
import { duel, type Duel } from './parts/duel.ts';

const { pooled } = await built<typeof Pooling>('ai/search/pooled');

function compare(game: Game, options: object, iterations: number, games: number): void {
  const named =
    (name: string): Duel['bot'] =>
    (given) =>
      ai.createBot(game, given, name);
  const table = { game, settings: [options], games };
  const kept = duel({ ...table, bot: named(`mcts:${iterations}:remember=true`) });
  verdict(`${game.title}, remembering`, kept.words, 'over 50%', kept.low > 0.5);

  const rival = named(`mcts:${iterations}`);
  const bot: Duel['bot'] = (given, rules) => {
    const one = rival(given, rules);
    return {
      decide: (seen, rng) =>
        pooled([0, 1].map(() => one.decide(seen, new engine.Rng(`${rng.bits()}`)))),
    };
  };
  const two = duel({ ...table, bot, rival });
  verdict(`${game.title}, two trees against one`, two.words, 'over 50%', two.low > 0.5);
}

compare(await loadGame('xando'), { mode: 'classic' }, 3000, 200);
await withConnectFour(async (folder) => compare(await loadGame(folder), {}, 400, 400));
compare(await loadGame('tests/games/pig.js'), { goal: 50 }, 200, 400);
