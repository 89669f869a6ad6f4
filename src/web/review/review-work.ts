import { loadRules } from '../../catalogue/guests.ts';
import { fromMatchFile, type MatchFile } from '../../engine/index.ts';
import type { MatchReview } from '../../lab/match-review/findings.ts';
import { reviewMatch } from '../../lab/match-review/review-match.ts';
import { fetchStrategy } from '../session/site-strategy.ts';

const TELL_EVERY_MS = 150;

export interface ReviewOrder {
  readonly file: MatchFile;
  readonly seats: readonly number[];
  readonly seconds: number;
  /** For an author's game. */
  readonly rulesUrl?: string;
  readonly strategyUrl?: string;
}

export type ReviewWork = (order: ReviewOrder, show: (review: MatchReview) => void) => Promise<void>;

export const reviewOrder: ReviewWork = async (
  { file, seats, seconds, rulesUrl, strategyUrl },
  show,
) => {
  const [game, strategy] = await Promise.all([
    loadRules(file.game, rulesUrl),
    fetchStrategy(strategyUrl),
  ]);
  let told = 0;
  for (const review of reviewMatch(fromMatchFile(game, file), {
    seats,
    strategy,
    budget: { seconds },
    solvingSeconds: seconds / 3,
  })) {
    if (review.done < 1 && performance.now() - told < TELL_EVERY_MS) continue;
    told = performance.now();
    show(review);
  }
};
