import { knownOptions } from '../../ai/create-bot.ts';
import { guideOf, learnedFrom } from '../../ai/learn/learned-bot.ts';
import { viewToRead } from '../../ai/learn/reading.ts';
import type { Match } from '../../engine/match.ts';
import type { Rules, Seat } from '../../engine/rules.ts';
import { scoredSeats } from '../../engine/turns.ts';
import { ContestReview, MOST_POINTS, MOST_TESTED, type Look, type Suspect } from './contest.ts';
import { exactValues } from './exact.ts';
import type { Mark, MatchReview } from './findings.ts';
import { Judge } from './judge.ts';
import { reviewPuzzle } from './puzzle.ts';

/** A second pass makes this many searches for each move that it tests. */
const SEARCHES_A_TEST = 12;
/** For each second of the whole. A quick game gains little from more, and is done sooner. */
const MOST_ITERATIONS = 1500;

export interface ReviewSettings {
  /** Whose moves are judged. The default is every scored seat. */
  readonly seats?: readonly Seat[];
  /** About how long it may all take, or else the size of each search. */
  readonly budget: { readonly seconds: number } | { readonly iterations: number };
  /** How long it may first try to solve a game with dice. */
  readonly solvingSeconds?: number;
  /** The text of a learned strategy, by which search is then guided. */
  readonly strategy?: string;
  /** How many reviewers share the work, so that each search may be that much longer. */
  readonly workers?: number;
}

/** How a match is to be reviewed. One that is `solved` needs no more than this one reviewer. */
export type Approach =
  | { readonly kind: 'puzzle' }
  | { readonly kind: 'contest'; readonly length: number; readonly solved: boolean };

/** One worker's part in the review of a finished match. It moves the match about. */
export class Reviewer {
  private steps: Generator<MatchReview, void> | undefined;
  private opened: ContestReview | undefined;

  open(match: Match, settings: ReviewSettings): Approach {
    const { game, options, rulesVersion, length } = match;
    const rules = game.rules(knownOptions(game, options), rulesVersion);
    if (rules.puzzle && (rules.puzzle.solve || !rules.chance)) {
      this.steps = reviewPuzzle(match);
      return { kind: 'puzzle' };
    }
    const scored = scoredSeats(rules);
    const asked = settings.seats?.filter((seat) => scored.includes(seat)) ?? [];
    match.jump(0);
    const exact = exactValues(rules, match.copyState(), settings.solvingSeconds ?? 0);
    const budget = budgetOfSearch(exact ? { ...settings, workers: 1 } : settings, length, scored);
    const judge = new Judge(rules, budget, guideFor(match, rules, settings.strategy), exact);
    this.opened = new ContestReview(match, judge, asked.length > 0 ? asked : scored);
    return { kind: 'contest', length, solved: exact !== undefined };
  }

  /** A puzzle's review after one more step, or nothing once it is whole. */
  puzzleStep(): MatchReview | undefined {
    return this.steps?.next().value ?? undefined;
  }

  look(position: number): Look {
    return this.contest.look(position);
  }

  suspects(looks: readonly Look[]): Suspect[] {
    return this.contest.suspects(looks);
  }

  test(suspect: Suspect): Mark | undefined {
    return this.contest.test(suspect);
  }

  private get contest(): ContestReview {
    if (!this.opened) throw new Error('No contest is open.');
    return this.opened;
  }
}

function budgetOfSearch({ budget, workers = 1 }: ReviewSettings, length: number, scored: Seat[]) {
  if (!('seconds' in budget)) return budget;
  const searches =
    length +
    Math.min(length, MOST_POINTS) * scored.length +
    (MOST_TESTED.mistake + MOST_TESTED.luck) * SEARCHES_A_TEST;
  const seconds = budget.seconds * workers;
  return { iterations: MOST_ITERATIONS * seconds, milliseconds: (seconds * 1000) / searches };
}

function guideFor(match: Match, rules: Rules, text: string | undefined) {
  if (text === undefined) return undefined;
  const { policy, strategy } = learnedFrom(text);
  const seat = match.nextActor ?? 0;
  const fits = strategy.guides && policy.encoder.fits(viewToRead(rules, match.view(seat)), seat);
  return fits ? guideOf(policy, rules) : undefined;
}
