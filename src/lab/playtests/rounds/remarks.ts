// What testers said and what went wrong, newest first, for a list on a page or in the terminal.
import type { Plan } from '../../../engine/online/rounds.ts';
import { groupedBy } from '../../grouped-by.ts';
import type { Tested } from './tested.ts';

export const newestFirst = (entries: readonly Tested[]) =>
  entries.toSorted((a, b) => Date.parse(b.date ?? '') - Date.parse(a.date ?? ''));

export const flagsOf = (entries: readonly Tested[]) =>
  entries.flatMap((entry) => entry.round.flags.map((flag, index) => ({ entry, flag, index })));

/** Each error once, with the shortest match that has it, and the number of times that it came. */
export function errorsOf(entries: readonly Tested[]) {
  const all = entries.flatMap((entry) =>
    entry.round.errors.map((error, index) => ({ entry, error, index })),
  );
  return [...groupedBy(all, ({ error }) => error.reproduced ?? error.message)]
    .map(([message, same]) => {
      const [shortest] = same.toSorted((a, b) => a.error.move - b.error.move);
      return { ...shortest, message, count: same.length };
    })
    .sort((a, b) => b.count - a.count);
}

export function writtenAnswers({ questions }: Plan, entries: readonly Tested[]) {
  return questions.flatMap(({ kind, text }, at) => {
    const answers = entries.flatMap((entry) => {
      const answer = entry.round.answers?.at(at);
      return answer ? [{ entry, answer: String(answer) }] : [];
    });
    return kind === 'text' ? [{ question: text, answers }] : [];
  });
}
