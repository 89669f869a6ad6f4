import { afterEach, expect, test, vi } from 'vitest';
import { fairTrial } from './fair-trial.ts';

afterEach(() => vi.restoreAllMocks());

/** A set-up that costs so many seconds, on a machine that gives it this share of a core. */
function tryOn(share, cost) {
  let used = 0;
  vi.spyOn(process, 'cpuUsage').mockImplementation(() => ({ user: used * 1e6, system: 0 }));
  return fairTrial({ seconds: 1 }, ({ seconds }) => {
    used = Math.min(cost, seconds * share);
    return { status: used < cost ? 'overrun' : 'done' };
  }).status;
}

test.each([1, 0.5, 0.1, 0.02])(
  'with %d of a core, options are judged by their own cost',
  (share) => {
    expect([tryOn(share, 0.7), tryOn(share, 1.2)]).toEqual(['done', 'overrun']);
  },
);

test('with no core at all, the trial fails and judges nothing', () => {
  expect(() => tryOn(0, 0.1)).toThrow('time limit');
});
