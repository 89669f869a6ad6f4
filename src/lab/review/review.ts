// A review from start to end: the bots, then each question, then the remedies.
import { isLearnable } from '../../ai/bots.ts';
import { InputError } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { findingLines, type CheckFailure } from '../check/finding.ts';
import type { Control } from '../control.ts';
import { hasMatchups, makePlan, type Plan } from '../plan.ts';
import { changeFindings, requireSameGame, withEarlierWorths } from './against.ts';
import type { Finding, Review } from './format.ts';
import { Notebook } from './notebook.ts';
import { tooStrong, tooWeak, unfairSeat } from './parts/ailments.ts';
import { tensionFinding } from './parts/arc.ts';
import { castOf } from './parts/cast.ts';
import { reviewChoices } from './parts/choices.ts';
import { otherCounts, reviewCounts } from './parts/counts.ts';
import { balancesOf, seatFinding } from './parts/fairness.ts';
import { lengthFinding } from './parts/length.ts';
import { remedy, type Ailment } from './parts/remedies.ts';
import { difficultyFinding, sideFinding } from './parts/sides.ts';
import { reviewSkill } from './parts/skill.ts';
import { reviewStrategies } from './parts/strategies.ts';
import { trustExample, trustFinding, type Doubts } from './parts/trust.ts';
import { BUDGETS, Purse, USUAL_BUDGET } from './purse.ts';
import { Stopped, Studio } from './studio.ts';
import { nameOf } from './table/wording.ts';

export interface ReviewSettings {
  readonly options?: unknown;
  readonly seed?: string;
  /** In rough seconds of one core. The default is 300. A small game needs less, and takes less. */
  readonly budget?: number;
  /** An earlier review, to say what has changed since. */
  readonly against?: Review;
  /** What `check` has found already. Without it, the review runs a short check of its own. */
  readonly check?: {
    readonly failures: readonly CheckFailure[];
    readonly warnings: readonly CheckFailure[];
  };
  /** The URL of the game's module, if workers can't load it by its id. */
  readonly location?: string;
}

export interface ReviewControl extends Control {
  /** Told of findings as they firm up, with the means to get the review so far. */
  onFindings?(findings: readonly Finding[], soFar: () => Review): void;
}

const MOST_REMEDIES = 3;

/** The rules that a review plays: every pairing of sides, where there are any. */
export function reviewPlan(game: Game, settings: ReviewSettings): Plan {
  const plan = makePlan(game, { ...settings, games: 1, bots: ['random'] });
  return { ...plan, matchups: hasMatchups(game, plan.options) };
}

/** Says what is wrong with a game. The result depends on nothing but the settings. */
export async function review(
  game: Game,
  settings: ReviewSettings = {},
  control: ReviewControl = {},
): Promise<Review> {
  const { budget = USUAL_BUDGET, against } = settings;
  if (!(budget >= BUDGETS.least && budget <= BUDGETS.most))
    throw new InputError(`The budget must be from ${BUDGETS.least} to ${BUDGETS.most} seconds.`);
  if (against) requireSameGame(game, against);
  const plan = reviewPlan(game, settings);
  const purse = new Purse(budget);
  const notebook: Notebook = new Notebook(game, plan, purse, (findings) =>
    control.onFindings?.(findings, () => notebook.review(false)),
  );
  let stage = 'Starting';
  const say = (next: string, share = 0) => control.preparing?.((stage = next), share);
  const staged = { ...control, preparing: (_: string, share: number) => say(stage, share) };
  notebook.write('check', checkFindings(settings.check));
  let complete = true;
  try {
    if (isLearnable(game.rules(plan.options, plan.rulesVersion))) {
      const studio = await Studio.open(game, plan, purse, staged);
      if (!settings.check) {
        say('Checking the rules');
        notebook.write(
          'check',
          checkFindings((await studio.ask({ kind: 'check' }, 'check')).checked),
        );
      }
      await examine(studio, notebook, say);
    } else {
      notebook.write('limits', [caveat('real-time', 'It is played in real time', realTime(game))]);
    }
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    complete = false;
    const text = `The review was stopped at the step “${stage}”. What follows was done by then, and the rest was not looked at.`;
    notebook.write('limits', [caveat('stopped', 'Stopped early', text)], { isDraft: true });
  }
  if (purse.wasHurried)
    notebook.write('clock', [caveat('hurried', 'Cut short by the clock', HURRIED)]);
  if (against) {
    notebook.write('changes', changeFindings(against, notebook.review(complete)));
    notebook.choices = withEarlierWorths(against, notebook.review(complete));
  }
  return notebook.review(complete);
}

async function examine(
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

const HURRIED =
  'The rules or the machine were far slower than the budget reckons, so the clock cut some steps short. The bounds hold, but the same seed may give other figures.';

const realTime = ({ title }: Game) =>
  `${title} is played in real time, so it can't be reviewed: a move is one tick's input, which can't be learned, solved or taken away as a choice. Fairness, choices, strategies, skill and the arc were not measured. Have people play it and read the playtest log, or use simulate if bots can play it.`;

function caveat(kind: string, title: string, text: string): Finding {
  return { part: 'trust', kind, level: 'note', firm: true, title, text, weight: 1 };
}

function checkFindings(check: ReviewSettings['check']): Finding[] {
  const { failures = [], warnings = [] } = check ?? {};
  return findingLines({ failures, warnings }).map((line, place) => {
    const isFailure = place < failures.length;
    return {
      ...caveat(
        'check',
        isFailure ? 'The rules break the contract' : 'The check has a warning',
        '',
      ),
      text: `${line} ${isFailure ? 'Mend that first, as it may spoil every figure. ' : ''}playbench check gives the seed and moves.`,
      level: isFailure ? 'flaw' : 'note',
      weight: isFailure ? 10 : 0.4,
    };
  });
}
