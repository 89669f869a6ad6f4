// Whether the decks are even. `playbench review xando` says what each power is worth.
import { verdict } from '../bench/parts/measure.ts';
import rules from '../src/games/xando/rules/index.ts';
import { figure } from '../src/lab/statistics/figures.ts';
import { pool } from './parts/lab.ts';
import { matchups, resultOf } from './parts/xando.ts';

const BOTS = ['mcts:1000'];
const GAMES_A_PAIRING = 400;

const { library } = rules.options.parse({});
const decks = Object.keys(library);
const { metrics, findings } = await resultOf(matchups(BOTS, GAMES_A_PAIRING * 6, 'decks'));
console.log(`${findings.join('\n')}\n`);

for (const [index, deck] of decks.entries()) {
  for (const other of decks.slice(index + 1)) {
    const score = metrics[`matchups.${deck}.${other}`];
    verdict(
      `${deck} against ${other}`,
      figure(score, 'share'),
      '42–58%',
      Math.abs(score.mean - 0.5) <= 0.08,
    );
  }
}
for (const ending of ['ko', 'tko']) {
  const share = metrics[`reasons.${ending}`];
  verdict(`Decided by ${ending}`, figure(share, 'share'), '25%', share.mean >= 0.25);
}

await pool.close();
