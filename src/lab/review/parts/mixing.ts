// Where strategies beat each other in a ring, self-play tends to settle on one of them, and the rest then
// look like traps. So a bot that is easy to exploit gives way to a mix that isn't: the double oracle method.
import { listed } from '../../statistics/figures.ts';
import { Contest, MARGIN, strict } from '../contest.ts';
import type { Contender, Studio } from '../studio.ts';
import { isPass, nameOf, type Choice } from '../table/wording.ts';
import { Experiment } from './experiment.ts';
import { runExperiments } from './restricted-play.ts';

const MOST_ROUNDS = 5;
const MOST_TRIED = 30;
const SOLVING_STEPS = 4000;
/** A smaller part of a mix is left out. */
const LEAST_WEIGHT = 0.03;

/** The same bot, if forcing no choice on it pays. */
export async function unexploitable(studio: Studio, bot: Contender, all: readonly Choice[]) {
  const choices = all.filter((choice) => !isPass(choice)).slice(0, MOST_TRIED);
  const allowance = studio.purse.allowance('mixing');
  const pool = [bot];
  const leads: number[][] = [[0]];
  let mix = bot;
  for (let round = 0; round < MOST_ROUNDS && studio.teams > 1; round++) {
    const trials = choices.map((choice) => new Experiment([choice]));
    const programme = {
      name: `exploit-${round}`,
      bot: mix,
      allowance: allowance / 2,
      only: 'force',
    } as const;
    await runExperiments(studio, trials, programme);
    const gainOf = ({ forced, usage }: Experiment) => -forced.mean * usage.offered;
    const [best] = trials
      .filter((one) => one.forced.count > 0 && strict(one.forced, trials.length).high < 0)
      .filter((one) => gainOf(one) > 0.7 * MARGIN * studio.scale)
      .filter(({ choice }) => pool.every(({ style }) => style.force !== choice))
      .sort((a, b) => gainOf(b) - gainOf(a));
    if (!best) break;
    const added = {
      ...bot,
      title: `“${nameOf(best.choice)}”`,
      style: { ...bot.style, force: best.choice },
    };
    const play = (other: Contender) =>
      new Contest(studio, added, other).play('mixing', allowance / 2, { near: 0.04 });
    const row = (await Promise.all(pool.map(play))).map(({ lead }) => lead.mean);
    row.forEach((lead, other) => leads[other].push(-lead));
    leads.push([...row, 0]);
    pool.push(added);
    mix = mixOf(pool, equilibrium(leads));
  }
  return mix;
}

function mixOf(pool: readonly Contender[], weights: readonly number[]): Contender {
  const [bot] = pool;
  const parts = pool.flatMap(({ style: { force }, title }, at) =>
    weights[at] >= LEAST_WEIGHT ? { force, title, weight: weights[at] } : [],
  );
  const orders = parts.filter(({ force }) => force).map(({ title }) => title);
  if (orders.length === 0) return bot;
  return {
    ...bot,
    remark: `On its own it was easy to exploit, so in ${parts.length > 1 ? 'some games' : 'every game'} it is told to take ${listed(orders).replace(/ and /, ' or ')}.`,
    style: { ...bot.style, mix: parts.map(({ force, weight }) => ({ force, weight })) },
  };
}

/** Of a symmetric game of two, by fictitious play. */
function equilibrium(leads: readonly (readonly number[])[]): number[] {
  const counts = leads.map(() => 0);
  const totals = leads.map(() => 0);
  for (let step = 0; step < SOLVING_STEPS; step++) {
    const best = totals.indexOf(Math.max(...totals));
    counts[best]++;
    leads.forEach((row, at) => (totals[at] += row[best]));
  }
  return counts.map((count) => count / SOLVING_STEPS);
}
