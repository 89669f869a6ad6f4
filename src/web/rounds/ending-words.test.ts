import { expect, test } from 'vitest';
import { endingWords } from './ending-words.ts';

test.each([
  ['ko', [0, 1], 'The tester won'],
  ['ko', [1, 1], 'The tester won'],
  ['ko', [1, 0], 'The tester lost'],
  ['ko', [0, 0], 'The tester lost'],
  ['full', [0.5, 0.5], 'A draw'],
  ['points', [0.4], 'Finished'],
  ['abandoned', [undefined, undefined], 'Quit or still open'],
  ['superseded', [undefined, undefined], 'Cut short by a change of rules'],
])('%s with the scores %j, for the last seat: %s', (reason, scores, words) => {
  const seats = scores.map((score) => ({ score }));
  expect(endingWords({ reason, seats, round: { seat: seats.length - 1 } })).toBe(words);
});
