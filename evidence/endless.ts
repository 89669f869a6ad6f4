// Whether Endless is fair, and how its bots rank.
import { engine, loadGame } from '../bench/parts/built.ts';
import { verdict } from '../bench/parts/measure.ts';
import type { Changes } from '../src/engine/index.ts';
import { figure } from '../src/lab/statistics/figures.ts';
import { lab, pool } from './parts/lab.ts';

const endless = await loadGame('endless');

async function run(bots: string[], games: number, changes: Changes = {}) {
  const options = engine.resolveOptions(endless, changes);
  const plan = lab.makePlan(endless, { bots, games, seed: 'endless', options });
  return (await lab.simulate(endless, plan, { pool })).result.metrics;
}

const GAMES = { easy: 2000, normal: 2400, 'mcts:100': 600, hard: 240, 'mcts:1000': 300 };

for (const [bot, games] of Object.entries(GAMES)) {
  const metrics = await run([bot], games);
  const first = metrics['seats.0.score'];
  const told = `${figure(first, 'share')}, with ${figure(metrics.draws, 'share')} drawn`;
  verdict(`The first seat, with ${bot}`, told, '46–54%', Math.abs(first.mean - 0.5) <= 0.04);
}

const strength = (await run(['hard', 'random'], 100))['bots.0.score'];
verdict('hard against random', figure(strength, 'share'), '90%', strength.mean >= 0.9);
await pool.close();
