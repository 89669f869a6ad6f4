import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { WorkerPool } from './worker-pool.ts';

const job = { plan: { seed: 's' }, from: 4, to: 9, movesBelow: 0 };
const FOREVER = new Promise(() => {});

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function poolOf(size, work) {
  const threads = [];
  const pool = new WorkerPool(size, () => {
    threads.push({ work, end: vi.fn() });
    return threads.at(-1);
  });
  return { pool, threads };
}

test('rules that hang are reported with the seed and moves, and their workers are ended', async () => {
  // Game 6 hangs after its second move. Without every beat, only the job's start is heard.
  const { pool, threads } = poolOf(1, async ({ from, stopAfter }, listen, everyBeat) => {
    listen({ index: from, moves: 0 });
    if (from === 6 && stopAfter === 2) return { records: [], fault: { moves: ['a', 'b'] } };
    if (everyBeat) listen({ index: 6, moves: 2 });
    return FOREVER;
  });
  const batch = pool.run(job);
  await vi.advanceTimersByTimeAsync(60_000);
  expect((await batch).fault).toEqual({
    problem: expect.stringContaining('never finished'),
    seed: 's/6',
    moves: ['a', 'b'],
  });
  expect(threads.map(({ end }) => end.mock.calls.length)).toEqual([1, 1, 0]);
});

test('a long search that gives signs of life is left alone', async () => {
  const { pool, threads } = poolOf(1, async (_job, listen) => {
    for (let beat = 0; beat < 30; beat++) {
      listen({ index: 4, moves: 0 });
      await new Promise((resolve) => setTimeout(resolve, 10_000));
    }
    return { records: ['done'] };
  });
  const batch = pool.run(job);
  await vi.advanceTimersByTimeAsync(300_000);
  expect(await batch).toEqual({ records: ['done'] });
  expect(threads).toHaveLength(1);
});

test('jobs wait for a worker, and closing ends the busy ones and starts no more', async () => {
  const { pool, threads } = poolOf(2, () => FOREVER);
  for (let count = 0; count < 5; count++) void pool.run(job);
  pool.close();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(threads.map(({ end }) => end.mock.calls.length)).toEqual([1, 1]);
  expect(vi.getTimerCount()).toBe(0);
});
