import { expect, test } from 'vitest';
import { Overrun, soonWithinSeconds } from './time-limit.ts';

test('of calls that share a timer, only the one that hangs or throws fails', async () => {
  const fault = new Error('broken');
  const calls = [
    () => 'before',
    () => {
      for (;;);
    },
    () => {
      throw fault;
    },
    () => 'after',
  ];
  const results = await Promise.allSettled(calls.map((call) => soonWithinSeconds(1, call)));
  expect(results.map(({ value, reason }) => value ?? reason)).toEqual([
    'before',
    expect.any(Overrun),
    fault,
    'after',
  ]);
});
