// The order of a review's questions: the bots, then each question, then the remedies.
import { Notebook } from './notebook.ts';
import { tooStrong, tooWeak, unfairSeat, type Ailment } from './parts/ailments.ts';
import { tensionFinding } from './parts/arc.ts';
import { castOf } from './parts/cast.ts';
import { reviewChoices } from './parts/choices.ts';
import { otherCounts, reviewCounts } from './parts/counts.ts';
import { balancesOf, seatFinding } from './parts/fairness.ts';
import { lengthFinding } from './parts/length.ts';
import { remedy } from './parts/remedies.ts';
import { difficultyFinding, sideFinding } from './parts/sides.ts';
import { reviewSkill } from './parts/skill.ts';
import { reviewStrategies } from './parts/strategies.ts';
import { trustExample, trustFinding, type Doubts } from './parts/trust.ts';
import { Studio } from './studio.ts';
import { nameOf } from './table/wording.ts';

const MOST_REMEDIES = 3;

export async function examine(
  studio: Studio,
  notebook: Notebook,
  say: (stage: string, share?: number) => void,
) {
  const cast = await castOf(studio, say);
  const { purse } = studio;
  if (otherCounts(studio).length === 0) {
    purse.pass('otherCounts', 'fairness', 0.5);
    purse.pass('otherCounts', 'choices');
  }
  if (!cast.canRelearn) purse.pass('adapting', 'choices');
  if (cast.catalogue.choices.length === 0) purse.pass('choices', 'fairness');
  const doubts: Doubts = { sentences: [] };
  const example = await trustExample(studio, cast);
  notebook.write('trust', [trustFinding(studio, cast, doubts, example)]);

  say(studio.teams === 1 ? 'Difficulty' : 'Fairness');
  const balances = await balancesOf(studio, cast);
  const { main } = balances;
  const seats = studio.teams > 1 ? await seatFinding(balances, cast) : undefined;
  notebook.measure('seat', seats ? "Player 1's score" : 'The score', main.seats[0].score, 'share');
  for (const { key, score } of main.sides)
    notebook.measure(`side-${key}`, `The score of ${key}`, score, 'share');
  notebook.write('seats', [seats?.finding ?? (await difficultyFinding(balances, cast))]);
  if (main.pairs.length > 0) notebook.write('sides', [await sideFinding(balances, cast)]);
  notebook.write('length', [await lengthFinding(main, notebook)]);

  const stage = 'What each choice is worth';
  say(stage);

  const progress = (share: number) => say(stage, share);
  const judge = await reviewChoices(studio, cast, { notebook, doubts, progress });
  notebook.write('trust', [trustFinding(studio, cast, doubts, example)], { isDraft: true });
  say('Strategies');
  const strategies = await reviewStrategies(studio, cast, judge);
  notebook.write('strategies', strategies);
  say('Skill and luck');
  const hasCycle = strategies.some(({ kind }) => kind === 'cycle');
  notebook.write('skill', [await reviewSkill(studio, cast, notebook, hasCycle)]);
  say('The arc');
  notebook.write('tension', await tensionFinding(main, cast, notebook));
  say('Other numbers of players');
  await reviewCounts(studio, cast, notebook);

  const { details } = notebook.review(false);
  const ailments = details.flatMap(({ kind, level, subject = '' }): Ailment[] => {
    const one = judge.all.find(({ choice }) => nameOf(choice) === subject);
    if (level !== 'flaw') return [];
    if (kind === 'unfair-seat' && seats?.finding.subject === subject)
      return [unfairSeat(main, cast, { ...seats, subject, knobs: judge.knobs })];
    if (!one || judge.knobs.of(one.choice).length === 0) return [];
    if (kind === 'too-strong' || kind === 'dominant') return [tooStrong(studio, judge, one)];
    // Shunned choices are often many, and all for the same reason.
    return subject === details.find((other) => ['trap', 'dead'].includes(other.kind))?.subject
      ? [tooWeak(studio, judge, one)]
      : [];
  });
  const chosen = ailments
    .filter(
      ({ subject }, place) => ailments.findIndex((other) => other.subject === subject) === place,
    )
    .slice(0, MOST_REMEDIES);
  // The worst flaw gets as much as the rest together, or more.
  const weights = chosen.map((_, place) => (place === 0 ? Math.max(2, chosen.length - 1) : 1));
  for (const [place, ailment] of chosen.entries()) {
    say(`A remedy for ${ailment.name}`);
    const allowance =
      (studio.purse.allowance('remedies') * weights[place]) /
      weights.reduce((sum, one) => sum + one);
    notebook.write(`remedy-${place}`, [
      await remedy(studio, cast, ailment, { allowance, notebook }),
    ]);
  }
}
