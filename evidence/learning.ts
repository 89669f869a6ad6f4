// What `train` learns of plain games with its default budget. Name parts to run only those.
import { built, engine, loadGame } from '../bench/parts/built.ts';
import { withConnectFour } from '../bench/parts/tutorial.ts';
import { verdict } from '../bench/parts/measure.ts';
import type * as Cli from '../src/cli/load-game.ts';
import type { Changes } from '../src/engine/index.ts';
import { figure } from '../src/lab/statistics/figures.ts';
import { lab, pool } from './parts/lab.ts';

const MOST_CPU_SECONDS = 180;

const { locateGame } = await built<typeof Cli>('cli/load-game');

/** Learns a game, and gives the means to play what was learned against other bots. */
async function learn(path: string, changes: Changes = {}) {
  const game = await loadGame(path);
  const settings = { options: engine.resolveOptions(game, changes), location: locateGame(path) };
  const before = process.cpuUsage();
  const { bot, games, account } = await lab.train(game, settings, { pool });
  const { user, system } = process.cpuUsage(before);
  const seconds = (user + system) / 1e6;
  const label = `\n${game.title} ${JSON.stringify(changes)}, ${games} games of self-play`;
  verdict(
    label,
    `${seconds.toFixed(0)} CPU-seconds`,
    `${MOST_CPU_SECONDS}`,
    seconds <= MOST_CPU_SECONDS,
  );
  console.log(account);

  const play = async (bots: string[], count: number) => {
    const plan = lab.makePlan(game, { ...settings, bots, games: count, seed: 'evidence' });
    const taught = { ...plan, bots: plan.bots.map((one) => ({ ...one, strategy: bot.strategy })) };
    return (await lab.simulate(game, taught, { pool })).result;
  };
  /** The first bot's score. With no target, it is only reported. */
  const score = async (bots: string[], count: number, target?: number) => {
    const metric = (await play(bots, count)).metrics['bots.0.score'];
    const name = `${bots[0]} against ${bots.slice(1).join(', ')}, ${count} games`;
    const shown = figure(metric, 'share');
    if (target === undefined) console.log(`${name}: ${shown}`);
    else verdict(name, shown, `${target}%`, metric.mean >= target / 100);
  };
  return { play, score };
}

const NIGHT_MARKET = 'tests/games/night-market';

const parts: Record<string, () => Promise<void>> = {
  async market() {
    const { play, score } = await learn(NIGHT_MARKET);
    await score(['learned', 'greedy'], 4000, 70);
    await score(['learned', 'value'], 4000, 70);
    await score(['easy', 'random'], 1000);
    await score(['learned', 'easy'], 1000);
    const capped = (await play(['learned'], 2000)).metrics['reasons.dawn'];
    verdict(
      'Games that reach the round cap',
      figure(capped, 'share'),
      'under 10%',
      capped.mean < 0.1,
    );
  },
  async four() {
    const { score } = await learn(NIGHT_MARKET, { players: 4 });
    await score(['learned', 'greedy', 'greedy', 'greedy'], 2000, 25);
    await score(['learned', 'value', 'value', 'value'], 2000, 25);
  },
  async pig() {
    const { score } = await learn('tests/games/pig-to-100.ts');
    await score(['learned', 'hold20'], 40_000, 49);
    await score(['learned', 'optimal'], 40_000);
  },
  async connect() {
    await withConnectFour(async (folder) => {
      const { score } = await learn(folder);
      await score(['learned:300', 'mcts:300'], 200, 65);
      await score(['learned', 'mcts:300'], 400);
    });
  },
  async harbour() {
    await (await learn('tests/games/harbour.js')).score(['learned', 'script'], 10_000);
  },
  async whist() {
    await (await learn('tests/games/whist.js')).score(['learned', 'script'], 10_000);
  },
};

const asked = process.argv.slice(2);
for (const [name, run] of Object.entries(parts)) {
  if (asked.length === 0 || asked.includes(name)) await run();
}
await pool.close();
