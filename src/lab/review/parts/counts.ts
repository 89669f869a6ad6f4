// The same question of fairness or difficulty, at each other number of players.
import type { Changes } from '../../../engine/changes.ts';
import { InputError, RulesError } from '../../../engine/errors.ts';
import { describeFields, type Field } from '../../../engine/fields.ts';
import { changePlan } from '../../plan.ts';
import type { Point } from '../../reports/report.ts';
import { seatChanges } from '../../seat-changes.ts';
import { counted, settingsText } from '../../statistics/figures.ts';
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

const isCount = (value: unknown) => Number(value) >= 1 && Number(value) <= MOST_SEATS;
const isTried = (field: Field, value: unknown) =>
  field.kind === 'number' ? field.value <= MOST_SEATS && isCount(value) : field.kind === 'choice';

/** The changes of one option that give each other number of seats. */
export function otherCounts({ game, room: { plan }, rules }: Studio) {
  return seatChanges(describeFields(game.options, plan.options), rules.seats, (field, value) => {
    if (!isTried(field, value)) return undefined;
    try {
      const { options } = changePlan(game, plan, { [field.path]: value });
      return game.rules(options, plan.rulesVersion).seats;
    } catch (error) {
      // The schema refuses a count that the game is not for. Other options were only tried on the chance.
      if (!(error instanceof InputError) && /players|seats/i.test(field.path)) throw error;
      return undefined;
    }
  });
}

export async function reviewCounts(studio: Studio, cast: Cast, notebook: Notebook): Promise<void> {
  const counts = otherCounts(studio);
  const found: Finding[] = [];
  const chart: Point[] = [];
  for (const [seats, changes] of counts) {
    const { finding, balance } = await reviewCount(studio, cast, changes, 1 / counts.length).catch(
      (error: unknown) => {
        // The seed and moves alone would not bring it back.
        if (!(error instanceof RulesError)) throw error;
        throw new RulesError(
          `With --set ${settingsText(changes)}: ${error.problem}`,
          error.seed,
          error.moves,
        );
      },
    );
    const { teams } = balance.studio.seating;
    const seatName = (team: number) => `: P${teams[team].map((seat) => seat + 1).join('+')}`;
    found.push(finding);
    chart.push(
      ...balance.seats.map(({ score }, team) => ({
        ...bare(score),
        label: counted(seats, 'player') + (teams.length > 1 ? seatName(team) : ''),
      })),
    );
    notebook.write('counts', [together(found, chart)], { isDraft: found.length < counts.length });
    const label = `${teams.length === 1 ? 'The score' : "Player 1's score"} with ${counted(seats, 'player')}`;
    notebook.measure(`seat-${seats}`, label, balance.seats[0].score, 'share');
  }
}

/** `part` is its share of what all the counts may spend. */
async function reviewCount(usual: Studio, cast: Cast, changes: Changes, part: number) {
  const studio = await usual.under(changes);
  const { purse, rules, teams } = studio;
  const allowance = purse.allowance('otherCounts') * part;
  const name = `${rules.seats}-seats`;
  const strategy = await studio.learn(name, allowance / 2, sizeOf(studio), usual.strategy?.model);
  studio.adopt(strategy);
  const { kind } = cast.main.style.bot;
  const growth = studio.costs.length / Math.max(1, usual.costs.length);
  const bot =
    kind === 'game' || kind === 'mcts'
      ? { ...cast.main, cost: cast.main.cost * growth ** 2 }
      : learnedBot(studio, strategy, cast.learned.title);
  const random = { ...cast.random, cost: studio.leastCost };
  const [main, weak, solution] = await Promise.all([
    new Balance(studio, bot).play(name, allowance * 0.45),
    new Balance(studio, random).play(name, allowance * 0.05, 0.04),
    cast.solution && solveIfSmall(studio),
  ]);
  const where = `with ${counted(rules.seats, 'player')}, `;
  const known = { ...cast, solution };
  if (teams === 1)
    return { finding: await difficultyFinding({ main, weak }, known, where), balance: main };
  const isDoubted = !solution && tiltOf(studio, furthest(main.seats).lead, teams) === 'uneven';
  const second = isDoubted
    ? await secondBalance(studio, (purse.allowance('doubt') * part) / 2)
    : undefined;
  const { finding } = await seatFinding({ main, weak, second }, known, where);
  return { finding, balance: main };
}

const sizeOf = ({ purse }: Studio) => purse.seconds / USUAL_BUDGET / 8;

/** By a bot that has learned from nothing, and so shares no habits with the first. */
async function secondBalance(studio: Studio, allowance: number): Promise<Balance> {
  const strategy = await studio.learn('again', allowance / 2, sizeOf(studio));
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
