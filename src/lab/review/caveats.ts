// What a review says of its own limits, and of the check.
import type { Game } from '../../engine/game.ts';
import { findingLines, type CheckFailure } from '../check/finding.ts';
import type { Finding } from './format.ts';

export type Checked = Record<'failures' | 'warnings', readonly CheckFailure[]>;

export const HURRIED =
  'The rules or the machine were far slower than the budget reckons, so the clock cut some steps short. The bounds hold, but the same seed may give other figures.';

export const realTime = ({ title }: Game) =>
  `${title} is played in real time, so it can't be reviewed: a move is one tick's input, which can't be learned, solved or taken away as a choice. Fairness, choices, strategies, skill and the arc were not measured. Have people play it and read the playtest log, or use simulate if bots can play it.`;

export function caveat(kind: string, title: string, text: string): Finding {
  return { part: 'trust', kind, level: 'note', firm: true, title, text, weight: 1 };
}

export function checkFindings(check: Checked | undefined): Finding[] {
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
