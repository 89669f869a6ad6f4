import { loadRules } from '../../catalogue/guests.ts';
import { fromMatchFile, type MatchFile } from '../../engine/index.ts';
import type { Colleague } from '../../lab/match-review/review-match.ts';
import { Reviewer } from '../../lab/match-review/reviewer.ts';
import { fetchStrategy } from '../session/site-strategy.ts';

export interface ReviewOrder {
  readonly file: MatchFile;
  /** For an author's game. */
  readonly rulesUrl?: string;
  readonly strategyUrl?: string;
}

export async function colleagueFor({
  file,
  rulesUrl,
  strategyUrl,
}: ReviewOrder): Promise<Colleague> {
  const [game, strategy] = await Promise.all([
    loadRules(file.game, rulesUrl),
    fetchStrategy(strategyUrl),
  ]);
  const reviewer = new Reviewer();
  return {
    open: (settings) => reviewer.open(fromMatchFile(game, file), { ...settings, strategy }),
    puzzleStep: () => reviewer.puzzleStep(),
    look: (position) => reviewer.look(position),
    suspects: (looks) => reviewer.suspects(looks),
    test: (suspect) => reviewer.test(suspect),
  };
}
