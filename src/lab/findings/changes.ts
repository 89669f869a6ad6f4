import type { Measured } from '../statistics/evidence.ts';
import { counted, figure, listed } from '../statistics/figures.ts';
import { strongestFirst, told, toSettle, type Verdict } from '../statistics/verdict.ts';

const MOST_TOLD = 12;

/** One metric in two runs. */
export interface Change {
  readonly label: string;
  readonly before: Measured;
  readonly after: Measured;
  readonly verdict: Verdict;
}

/** What changed between two runs of so many games, what didn't, and what can't yet be told. */
export function changeFindings(all: readonly Change[], games: number): string[] {
  const ofKind = (kind: Verdict['kind']) => all.filter(({ verdict }) => verdict.kind === kind);
  const [moved, steady, open] = [ofKind('differs'), ofKind('even'), strongestFirst(ofKind('open'))];
  const names = (changes: readonly Change[]) =>
    listed(
      changes.map(({ label }) => label),
      3,
    );
  const sentences = moved.slice(0, MOST_TOLD).map(({ label, before, after, verdict }) => {
    const scale = verdict.unit === 'amount' ? 'amount' : 'share';
    const verb = verdict.shown.mean > 0 ? 'rose' : 'fell';
    return `${label} ${verb} from ${figure(before, scale)} to ${figure(after, scale)}. The change, ${told(verdict)}, is more than noise.`;
  });
  if (moved.length > MOST_TOLD) sentences.push(`${names(moved.slice(MOST_TOLD))} changed too.`);
  if (steady.length === all.length)
    return [
      `Nothing changed much in ${counted(games, 'game')}: every share held to within 5 points.`,
    ];
  if (steady.length > 0) sentences.push(`${names(steady)} stayed much the same.`);
  if (open.length > 0) {
    const [{ label, verdict }] = open;
    const example = open.length > 1 ? `The likeliest is ${label}, by` : 'The change is';
    sentences.push(
      `Too few games to tell whether ${names(open)} changed. ${example} ${told(verdict)}. ${toSettle([verdict], games, ' a run')}`,
    );
  }
  return sentences;
}
