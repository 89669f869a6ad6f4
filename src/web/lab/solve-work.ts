// What the Solve page's worker does.
import type { SolveProgress } from '../../ai/exact/budget.ts';
import { loadRules } from '../../catalogue/guests.ts';
import { Match, toMatchFile, type MatchFile } from '../../engine/index.ts';
import type { Report } from '../../lab/reports/report.ts';
import { answerReport, settingText } from '../../lab/solving/answer-report.ts';
import { isPuzzle } from '../../lab/solving/is-puzzle.ts';
import { puzzleLines, solvePuzzle } from '../../lab/solving/puzzle-answer.ts';
import { solveMatch } from '../../lab/solving/solve-match.ts';
import type { Question } from './setup.ts';

/** A phone ends a page that takes much more. */
const MEGABYTES = 400;

export interface SolveOrder extends Question {
  readonly game: string;
  readonly rulesUrl: string | undefined;
  readonly options: unknown;
  readonly seed: string;
}

export interface Solution {
  readonly report: Report;
  /** What `solve --json` prints. */
  readonly answer: object;
  /** The opening and the line of best play, where there is one. */
  readonly line?: MatchFile;
}

export type SolveWork = (
  order: SolveOrder,
  progress: (progress: SolveProgress) => void,
) => Promise<Solution>;

export const solveOrder: SolveWork = async (order, progress) => {
  const { options, seed, against, count } = order;
  const match = new Match(await loadRules(order.game, order.rulesUrl), { options, seed });
  match.playTurns(order.moves.match(/\S+/g) ?? [], 'Moves so far');
  if (isPuzzle(match.rules) && !against) {
    const method = settingText(match);
    const answer = solvePuzzle(match, {});
    const findings = puzzleLines(answer);
    const report = { title: match.game.title, method, findings, conditions: [], blocks: [] };
    return { report, answer, line: answer.solvable ? toMatchFile(match) : undefined };
  }
  const answer = solveMatch(match, {
    ...{ against: against ?? undefined, count, everySetup: true, progress },
    ...{ maxSeconds: order.seconds, maxMegabytes: MEGABYTES },
  });
  const report = answerReport(match, answer);
  match.playTurns(answer.moves);
  return { report, answer, line: answer.moves.length > 0 ? toMatchFile(match) : undefined };
};
