// Whether Tokou Fight's fighters and seats are even, how long a match lasts, and how its bots rank.
import { engine, loadGame } from '../bench/parts/built.ts';
import { median, verdict } from '../bench/parts/measure.ts';
import { figure } from '../src/lab/statistics/figures.ts';
import type { Result } from '../src/lab/index.ts';
import { lab, pool } from './parts/lab.ts';

const tokou = await loadGame('tokou');
const options = engine.resolveOptions(tokou);
const fighters = tokou.sides?.choices(options) ?? [];

/** Every pairing of fighters, in both seat orders. */
async function play(bots: string[], games: number): Promise<Result> {
  const plan = lab.makePlan(tokou, { bots, games, seed: 'evidence', options, matchups: true });
  return (await lab.simulate(tokou, plan, { pool })).result;
}

function medianOf(histogram: readonly (readonly [number, number])[]): number {
  const values = histogram.flatMap(([value, count]) => new Array<number>(count).fill(value));
  return median(values);
}

async function balance(bot: string, games: number): Promise<void> {
  const { metrics, histograms } = await play([bot], games);
  console.log(`\n${bot}, ${games} games`);
  const near = (label: string, key: string, slack: number) => {
    const met = Math.abs(metrics[key].mean - 0.5) <= slack / 100;
    verdict(label, figure(metrics[key], 'share'), `${50 - slack}–${50 + slack}%`, met);
  };
  for (const [index, fighter] of fighters.entries()) {
    for (const other of fighters.slice(index + 1))
      near(`${fighter} against ${other}`, `matchups.${fighter}.${other}`, 8);
  }
  near('The first seat', 'seats.0.score', 5);
  const turns = medianOf(histograms['statistics.turns']);
  verdict('The median match', `${turns} turns`, '5 to 12', turns >= 5 && turns <= 12);
}

async function strength(bot: string, weaker: string, games: number, least: number): Promise<void> {
  const score = (await play([bot, weaker], games)).metrics['bots.0.score'];
  verdict(
    `${bot} against ${weaker}, ${games} games`,
    figure(score, 'share'),
    `${least}%`,
    score.mean >= least / 100,
  );
}

await strength('hard', 'easy', 240, 75);
await strength('normal', 'easy', 240, 55);
await strength('hard', 'normal', 120, 55);
await balance('easy', 3000);
await balance('mcts:100', 1200);
await balance('normal', 1800);
await balance('hard', 900);
await pool.close();
