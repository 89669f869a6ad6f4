// What the amount of health changes: how games end, and what extra damage is worth.
import { figure } from '../src/lab/statistics/figures.ts';
import { metricIn } from '../src/lab/result.ts';
import type { Sweep } from '../src/lab/studies/sweep.ts';
import { lab, pool } from './parts/lab.ts';
import { matchups, xando } from './parts/xando.ts';

const BOTS = ['mcts:300'];
const HEALTH = { key: 'health', values: [8, 12, 16, 20, 32] };

function show({ cells }: Sweep, keys: readonly string[]): void {
  for (const { options, result } of cells) {
    const figures = keys.flatMap((key) => {
      const metric = metricIn(result, key);
      return metric ? `${key} ${figure(metric, key === 'length' ? 'amount' : 'share')}` : [];
    });
    console.log(`${JSON.stringify(options)}: ${figures.join(', ')}`);
  }
}

const endings = await lab.sweep(xando, matchups(BOTS, 360, 'health'), [HEALTH], { pool });
show(endings, [
  'reasons.ko',
  'reasons.tko',
  'reasons.health',
  'draws',
  'length',
  'sides.damage.score',
]);

// One deck holds nothing but a single free blow, and the other nothing at all.
const blow = {
  name: 'Blow',
  text: '',
  uses: 1,
  when: 'always',
  effects: [{ type: 'damage', amount: 1 }],
};
const library = {
  bonus: { name: 'Bonus', motto: '', powers: ['blow'] },
  bare: { name: 'Bare', motto: '', powers: [] },
};
const plan = matchups(BOTS, 400, 'bonus', {
  powers: { blow },
  library,
  decks: ['bonus', 'bare'],
  freePower: false,
});
const points = { key: 'powers.blow.effects.0.amount', values: [1, 4] };
show(await lab.sweep(xando, plan, [HEALTH, points], { pool }), ['sides.bonus.score']);
await pool.close();
