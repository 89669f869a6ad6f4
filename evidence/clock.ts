// Strength for the time: each game's best bot against plain search from a fresh tree, at equal CPU time.
// Name parts to run only those.
import { ai, built, loadGame } from '../bench/parts/built.ts';
import { verdict } from '../bench/parts/measure.ts';
import { withConnectFour } from '../bench/parts/tutorial.ts';
import type * as Cli from '../src/cli/load-game.ts';
import { duel, type Duel } from './parts/duel.ts';
import { lab, pool } from './parts/lab.ts';

const { locateGame } = await built<typeof Cli>('cli/load-game');

const pairsOf = (names: string[]) => names.flatMap((one) => names.map((other) => [one, other]));

function report(label: string, settings: Duel): void {
  const { mean, words } = duel(settings);
  verdict(label, words, '75%', mean >= 0.75);
}

// Each is `master` with a tenth of its iterations, so that there is time for enough games.
async function xando(label: string, settings: object[]) {
  const game = await loadGame('xando');
  const master = 'master:ramp.first=800:ramp.last=3000';
  report(label, {
    game,
    settings,
    games: 192,
    bot: (options) => ai.createBot(game, options, master),
  });
}

const parts: Record<string, () => Promise<void>> = {
  classic: () => xando('Classic XANDO', [{ mode: 'classic' }]),
  powers: () =>
    xando(
      'XANDO with powers',
      pairsOf(['damage', 'tempo', 'board', 'defence']).map((decks) => ({ decks })),
    ),
  async tokou() {
    const game = await loadGame('tokou');
    const settings = pairsOf(['kaen', 'goro', 'suzu']).map((fighters) => ({ fighters }));
    const bot: Duel['bot'] = (options) => ai.createBot(game, options, 'master:iterations=800');
    report('Tokou Fight', { game, settings, games: 576, bot });
  },
  four: () =>
    withConnectFour(async (folder) => {
      const game = await loadGame(folder);
      const { strategy } = (await lab.train(game, { location: locateGame(folder) }, { pool })).bot;
      const settings = { iterations: 3000, learned: 'guide', remember: true };
      const master = { name: 'master', kind: 'mcts', settings, strategy } as const;
      const bot: Duel['bot'] = (options) => ai.createBot(game, options, master);
      report('Connect Four', { game, settings: [{}], games: 192, bot });
    }),
};

const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : Object.keys(parts)) await parts[name]();
await pool.close();
