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

const fair = await run(['mcts:1000'], 1000);
const first = fair['seats.0.score'];
verdict('The first seat', figure(first, 'share'), '45–55%', Math.abs(first.mean - 0.5) <= 0.05);
verdict('Draws', figure(fair.draws, 'share'), 'under 20%', fair.draws.mean < 0.2);

const strength = (await run(['hard', 'random'], 100))['bots.0.score'];
verdict('hard against random', figure(strength, 'share'), '90%', strength.mean >= 0.9);

const plain = (await run(['mcts:1000'], 400, { opener: 'alternate' }))['seats.0.score'];
console.log(`The first seat, with plain alternation: ${figure(plain, 'share')}`);
await pool.close();
