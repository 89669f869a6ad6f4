import { expect, test } from 'vitest';
import { jsonNotation } from '../../../engine/notation.ts';
import { groupMoves } from './grouping.ts';
import { nameOf, Reader } from './wording.ts';

function choicesOf(moves, notation = jsonNotation) {
  const wordings = new Reader({ notation }, undefined).read({}, 0, moves);
  const sightings = wordings.map((wording, place) => ({ wording, offered: 1, taken: place }));
  return groupMoves(sightings).map((choice) => `${choice.family}|${nameOf(choice)}`);
}

const cells = Array.from({ length: 200 }, (_, cell) => cell);

test('cards are grouped under their verb, however a move is written', () => {
  const objects = [
    { type: 'buy', card: 'Old Inn' },
    { type: 'buy', card: 'mill' },
    { type: 'end' },
  ];
  expect(choicesOf(objects)).toEqual(['buy|buy Old Inn', 'buy|buy mill', '|end']);
  expect(choicesOf(['buy:old-inn', 'buy:mill', 'done'])).toEqual([
    'buy|buy old-inn',
    'buy|buy mill',
    '|done',
  ]);
  expect(choicesOf(['buy_inn', 'buy_mill'])).toEqual(['buy|buy_inn', 'buy|buy_mill']);
});

test('a power is one choice on every cell, also where moves are numbers', () => {
  const format = (move) => `a${move % 100}${move < 100 ? '' : '+ward'}`;
  expect(choicesOf(cells, { format })).toEqual(['|ward']);
  const moves = cells.flatMap((cell) =>
    ['wall', 'tower'].map((piece) => ({ type: 'build', piece, cell })),
  );
  expect(choicesOf(moves)).toEqual(['build|build wall', 'build|build tower']);
});

test('a few amounts are each a choice, and of a large board the favourite cells are', () => {
  expect(choicesOf([1, 2, 3])).toEqual(['|1', '|2', '|3']);
  expect(choicesOf(cells)).toEqual(['|199', '|198', '|197', '|196', '|195', '|194']);
});
