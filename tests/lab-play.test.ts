import { expect, test } from 'vitest';
import { parseBot } from '../src/ai/bots.ts';
import xando from '../src/games/xando/rules/index.ts';
import { seatsAgainst } from '../src/web/lab/opponents.ts';

const [easy, normal, hard, learned] = ['easy', 'normal', 'hard', 'learned'].map((name) =>
  parseBot(xando, name),
);
const tuned = { ...hard, name: 'my bot', settings: easy.settings };

test("the Lab's Play seats its bots, and a tuned one first", () => {
  expect(seatsAgainst(xando, [easy, tuned], 2)).toEqual([null, tuned]);
  expect(seatsAgainst(xando, [easy, tuned], 4)).toEqual([null, tuned, easy, tuned]);
  expect(seatsAgainst(xando, [hard], 2)).toEqual([null, hard]);
  expect(seatsAgainst(xando, [learned], 2)).toEqual([null, normal]);
});
