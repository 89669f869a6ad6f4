import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { BotDriver } from './bot-driver.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Two bots that may move until they have. */
function drive(changes) {
  const played = [];
  const table = {
    atOnce: Infinity,
    tries: 3,
    ready: () => [0, 1].filter((seat) => !played.includes(seat)),
    view: () => 'view',
    questionFor: (seat) => ({ seat, observation: { view: 'view' } }),
    think: vi.fn(async () => 'move'),
    isIdle: () => false,
    pause: () => 100,
    play: ({ seat }) => played.push(seat) > 0,
    freed: () => driver.prompt(),
    ...changes,
  };
  const driver = new BotDriver(table);
  driver.prompt();
  return { driver, table, played };
}

test.each([
  [1, [0]],
  [Infinity, [0, 1]],
])('%d bots think at once, and each gets its turn', async (atOnce, thinking) => {
  const { driver, played } = drive({ atOnce });
  expect(driver.thinking).toEqual(thinking);
  await vi.runAllTimersAsync();
  expect(played).toEqual([0, 1]);
});

test('a bot whose moves are refused rests after its tries, until it is woken', async () => {
  const { driver, table } = drive({ ready: () => [0], play: () => false });
  await vi.runAllTimersAsync();
  expect(table.think).toHaveBeenCalledTimes(3);
  driver.wake();
  driver.prompt();
  expect(driver.thinking).toEqual([0]);
});

test('a stop during the pause leaves no move, failure or timer', async () => {
  const { driver, table, played } = drive({ failed: vi.fn() });
  await vi.advanceTimersByTimeAsync(50);
  driver.stop();
  expect(vi.getTimerCount()).toBe(0);
  await vi.runAllTimersAsync();
  expect(played).toEqual([]);
  expect(table.failed).not.toHaveBeenCalled();
});
