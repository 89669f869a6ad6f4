import fc from 'fast-check';
import { expect, test } from 'vitest';
import { defineGame, fromMatchFile, Match, toMatchFile } from './index.ts';
import { packRepeats, unpackRepeats } from './repeats.ts';

const counter = (tickRate) =>
  defineGame({
    id: 'counter',
    rules: () => ({
      seats: 1,
      tickRate,
      setup: () => ({ sum: 0 }),
      actors: () => [0],
      moves: (_state, _seat, out) => out.push(1, 2),
      apply: (state, _seat, move) => void (state.sum += move),
      outcome: () => undefined,
    }),
  });

test('any moves come back from being packed', () => {
  const turns = fc.array(fc.constantFrom('a', 'b', 'a*2', '*', '1:a'));
  const comesBack = (moves) =>
    void expect(unpackRepeats(packRepeats(moves), 99, '')).toEqual(moves);
  fc.assert(fc.property(turns, comesBack), { seed: 1 });
});

test('only a real-time match packs its file and leaves out its history', () => {
  const [live, plain] = [60, undefined].map((rate) => new Match(counter(rate)));
  for (const match of [live, plain]) match.playTurns(['1', '1', '1', '2']);
  expect(toMatchFile(live).moves).toEqual(['1*3', '2']);
  expect(live.frame(0).history).toEqual([]);
  expect(fromMatchFile(live.game, toMatchFile(live)).view(0)).toEqual({ sum: 5 });
  expect(toMatchFile(plain).moves).toHaveLength(4);
  expect(plain.frame(0).history).toHaveLength(4);
});

test('a huge count is refused before it is played', () => {
  const match = new Match(counter(60));
  const file = { ...toMatchFile(match), moves: ['1*99999999999'] };
  expect(() => fromMatchFile(match.game, file)).toThrow('more than the limit of 1000000');
});
