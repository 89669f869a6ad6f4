// Whether moving first is worth anything in XANDO, at each strength of bot.
import { verdict } from '../bench/parts/measure.ts';
import { figure } from '../src/lab/statistics/figures.ts';
import { pool } from './parts/lab.ts';
import { matchups, resultOf } from './parts/xando.ts';

const GAMES = { easy: 6000, normal: 3000, 'mcts:100': 2400, hard: 1200 };

for (const [bot, games] of Object.entries(GAMES)) {
  const score = (await resultOf(matchups([bot], games, 'seats'))).metrics['seats.0.score'];
  verdict(`X, with ${bot}`, figure(score, 'share'), '46–54%', Math.abs(score.mean - 0.5) <= 0.04);
}
await pool.close();
