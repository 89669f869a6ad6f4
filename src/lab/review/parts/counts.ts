// The same question of fairness or difficulty, at each other number of players.
import { InputError } from '../../../engine/errors.ts';
import { describeFields } from '../../../engine/fields.ts';
import { changePlan } from '../../plan.ts';
import type { Point } from '../../reports/report.ts';
import { bare } from '../contest.ts';
import type { Finding } from '../format.ts';
import { worstFirst, type Notebook } from '../notebook.ts';
import { USUAL_BUDGET } from '../purse.ts';
import type { Studio } from '../studio.ts';
import { Balance, furthest } from './balance.ts';
import { learnedBot, solveIfSmall, type Cast } from './cast.ts';
import { seatFinding, tiltOf } from './fairness.ts';
import { difficultyFinding } from './sides.ts';

const MOST_SEATS = 8;

/** The changes of one option that give each other number of seats. */
export function otherCounts({ game, room: { plan }, rules }: Studio) {
  const found = new Map<number, Record<string, unknown>>();
  for (const field of describeFields(game.options, plan.options)) {
    if (field.path.includes('.')) continue;
    const counts = Array.from({ length: MOST_SEATS }, (_, below) => below + 1);
    const isCount = field.kind === 'number' && field.integer && field.value <= MOST_SEATS;
    for (const value of isCount ? counts : field.kind === 'choice' ? field.choices : []) {
      try {
        const changes = { [field.path]: value };
        const { seats } = game.rules(changePlan(game, plan, changes).options, plan.rulesVersion);
        if (seats !== rules.seats && !found.has(seats)) found.set(seats, changes);
      } catch (error) {
        // The schema refuses a count that the game is not for. Other options were only tried on the chance.
        if (!(error instanceof InputError) && /players|seats/i.test(field.path)) throw error;
      }
    }
  }
  return [...found].sort(([a], [b]) => a - b);
}

export async function reviewCounts(studio: Studio, cast: Cast, notebook: Notebook): Promise<void> {
  const counts = otherCounts(studio);
  const allowance = studio.purse.allowance('otherCounts') / Math.max(1, counts.length);
  const found: Finding[] = [];
  const chart: Point[] = [];
  for (const [seats, changes] of counts) {
    const other = await studio.under(changes);
    const size = studio.purse.seconds / USUAL_BUDGET / 8;
    const strategy = await other.learn(
      `learn-${seats}`,
      allowance / 2,
      size,
      studio.strategy?.model,
    );
    other.adopt(strategy);
    const learned = learnedBot(other, strategy, cast.learned.title);
    const { kind } = cast.main.style.bot;
    const growth = other.costs.length / Math.max(1, studio.costs.length);
    const bot =
      kind === 'game' || kind === 'mcts'
        ? { ...cast.main, cost: cast.main.cost * growth ** 2 }
        : learned;
    const [main, weak, solution] = await Promise.all([
      new Balance(other, bot).play(`fairness-${seats}`, allowance * 0.45),
      new Balance(other, { ...cast.random, cost: other.leastCost }).play(
        'weak',
        allowance * 0.05,
        0.04,
      ),
      cast.solution && solveIfSmall(other),
    ]);
    const isDoubted =
      other.teams > 1 && !solution && tiltOf(other, furthest(main.seats).lead, seats) === 'uneven';
    const second = isDoubted
      ? await secondBalance(other, studio.purse.allowance('doubt') / 2 / counts.length)
      : undefined;
    const where = seats === 1 ? 'with 1 player, ' : `with ${seats} players, `;
    const known = { ...cast, solution };
    const finding =
      other.teams === 1
        ? await difficultyFinding({ main, weak }, known, where)
        : (await seatFinding({ main, weak, second }, known, where)).finding;
    found.push(finding);
    chart.push(
      ...main.seats.map(({ key, score }) => ({
        ...bare(score),
        label: `${seats} at the table${other.teams > 1 ? `: P${other.seating.teams[Number(key)].map((seat) => seat + 1).join('+')}` : ''}`,
      })),
    );
    notebook.write('counts', [together(found, chart)], { isDraft: found.length < counts.length });
    const label = other.teams === 1 ? 'The score' : "Player 1's score";
    notebook.measure(
      `seat-${seats}`,
      `${label} ${where.slice(0, -2)}`,
      main.seats[0].score,
      'share',
    );
  }
}

/** By a bot that has learned from nothing, and so shares no habits with the first. */
async function secondBalance(studio: Studio, allowance: number): Promise<Balance> {
  const size = studio.purse.seconds / USUAL_BUDGET / 8;
  const strategy = await studio.learn('again', allowance / 2, size);
  return new Balance(studio, learnedBot(studio, strategy, 'a second learner')).play(
    'second',
    allowance / 2,
    0.04,
  );
}

/** One finding for all the counts, under the title of the worst. */
function together(all: readonly Finding[], points: readonly Point[]): Finding {
  const [worst] = worstFirst(all);
  const alike = all.filter(({ kind }) => kind === worst.kind).length;
  const common = { flaw: 'are unfair', note: 'are not settled', sound: 'are even' }[worst.level];
  const title =
    worst.subject === undefined
      ? 'Difficulty with other numbers of players'
      : `With other numbers of players, the seats ${common}`;
  return {
    ...worst,
    title: alike > 1 ? title : worst.title,
    subject: 'other numbers of players',
    text: all.map(({ text }) => text).join(' '),
    weight: worst.weight / 2,
    chart: {
      kind: 'intervals',
      title: 'Score with good play',
      scale: 'share',
      points: [...points],
    },
  };
}
