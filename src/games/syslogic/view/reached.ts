// What a failed test tells of each condition.
import { WORDS } from '../content/words.ts';
import { gapTo, holds, type Condition, type Reached } from '../rules/quests/driver.ts';
import { VALUES } from '../rules/world/watched.ts';
import type { Wording } from './language.ts';

/** Rounds a miss away from the goal, so that 89.99 never reads as the 90 that it fell short of. */
function rounded(value: number, { atLeast = -Infinity, atMost = Infinity }): number {
  if (value < atLeast) return Math.floor(value * 10) / 10;
  return (value > atMost ? Math.ceil(value * 10) : Math.round(value * 10)) / 10;
}

/** The best that the test saw: "40 %", "3", or "95 % for 1.2 s". */
export function amountReached(
  condition: Condition,
  { value, count }: Reached,
  { say, number }: Pick<Wording, 'say' | 'number'>,
): string {
  if ('event' in condition) return number(count);
  if (value === null) return '–';
  const what =
    `${number(rounded(value, condition))}\u00a0${VALUES[condition.value]?.unit ?? ''}`.trim();
  if (!condition.seconds || gapTo(condition, value) > 0) return what;
  const seconds = holds(condition, count) ? condition.seconds : Math.floor(count / 100) / 10;
  return say(WORDS.held, { what, seconds });
}
