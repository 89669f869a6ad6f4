// A turn that is sent as several moves, and watched as a fight.
import { expect, test } from 'vitest';
import { Match } from '../../src/engine/index.ts';
import tokou from '../../src/games/tokou/rules/index.ts';
import { hostHere } from './harness.ts';

const seed = 'lesson';
const { notation } = new Match(tokou).rules;
const END = notation.format(new Match(tokou).moves(0).at(-1));
const firstCard = ({ frame }) => notation.format(frame.moves[0]);
const own = ({ frame }) =>
  frame.history.filter(({ seat }) => seat === frame.viewer).map(({ text }) => text);

test('a take-back returns whole plans, also one that was sent in between', async () => {
  const { seated } = await hostHere({}, [tokou]);
  const [left, right] = await seated('tokou', { seed });
  await right.play(firstCard(right));
  await left.play(firstCard(left));
  await left.play(firstCard(left));
  await right.play(END);
  await left.do('take-back');
  await right.do('answer', { accept: true });
  await left.sync();
  expect([left, right].map(({ frame }) => frame.view.own.plan)).toEqual([[], []]);
});

test('a clock that runs out plays the prepared moves, and never in a later turn', async () => {
  const { seated } = await hostHere({ graceSeconds: 2 }, [{ ...tokou, pacing: undefined }]);
  const clock = { moveSeconds: 1, penalty: 'random-move' };
  const [left, right] = await seated('tokou', { seed, clock });
  const plan = [firstCard(left), END];
  await left.do('prepare', { moves: plan, after: 0 });
  await right.do('prepare', { moves: [END, 'no such card'], after: 0 });
  await Promise.all([left, right].map((one) => one.until(({ frame }) => frame.view.turn === 3)));
  expect([own(left).slice(0, 2), own(right)[0]]).toEqual([plan, END]);
});

test('the clocks start, in full, once the fight has been shown', async () => {
  const { seated } = await hostHere({ graceSeconds: 0 }, [tokou]);
  const [left, right] = await seated('tokou', { seed, clock: { moveSeconds: 600 } });
  await left.play(END);
  await right.play(END);
  const fight = right.updates.findLast(({ step }) => step);
  expect(fight.waiting.map(({ millisecondsLeft }) => millisecondsLeft)).toEqual([null, null]);
  await right.until(({ known }) => known.waiting.every((wait) => wait.millisecondsLeft > 0));
});
