import { knownOptions } from '../../ai/create-bot.ts';
import { guideOf, learnedFrom } from '../../ai/learn/learned-bot.ts';
import { viewToRead } from '../../ai/learn/reading.ts';
import type { Match } from '../../engine/match.ts';
import type { Rules, Seat } from '../../engine/rules.ts';
import { scoredSeats } from '../../engine/turns.ts';
import { ContestReview, MOST_POINTS, MOST_TESTED } from './contest.ts';
import { exactValues } from './exact.ts';
import type { MatchReview } from './findings.ts';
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
}

/** Reviews a finished match, and yields all that it has so far after each step. It moves the match about. */
export function reviewMatch(match: Match, settings: ReviewSettings): Generator<MatchReview> {
  const { game, options, rulesVersion, length } = match;
  const rules = game.rules(knownOptions(game, options), rulesVersion);
  if (rules.puzzle && (rules.puzzle.solve || !rules.chance)) return reviewPuzzle(match);
  const scored = scoredSeats(rules);
  const asked = settings.seats?.filter((seat) => scored.includes(seat)) ?? [];
  const seats = asked.length > 0 ? asked : scored;
  const searches =
    length +
    Math.min(length, MOST_POINTS) * scored.length +
    (MOST_TESTED.mistake + MOST_TESTED.luck) * SEARCHES_A_TEST;
  const budget =
    'seconds' in settings.budget
      ? {
          iterations: MOST_ITERATIONS * settings.budget.seconds,
          milliseconds: (settings.budget.seconds * 1000) / searches,
        }
      : settings.budget;
  match.jump(0);
  const exact = exactValues(rules, match.copyState(), settings.solvingSeconds ?? 0);
  const judge = new Judge(rules, budget, guideFor(match, rules, settings.strategy), exact);
  return new ContestReview(match, judge, seats).run();
}

function guideFor(match: Match, rules: Rules, text: string | undefined) {
  if (text === undefined) return undefined;
  const { policy, strategy } = learnedFrom(text);
  const seat = match.nextActor ?? 0;
  const fits = strategy.guides && policy.encoder.fits(viewToRead(rules, match.view(seat)), seat);
  return fits ? guideOf(policy, rules) : undefined;
}
