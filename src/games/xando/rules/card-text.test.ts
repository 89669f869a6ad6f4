import { expect, test } from 'vitest';
import { resolveOptions } from '../../../engine/index.ts';
import stock from '../content/powers.json' with { type: 'json' };
import xando from './index.ts';
import { layTable } from './table.ts';

const textsWith = (changes) =>
  layTable(resolveOptions(xando, changes)).powers.map(({ text }) => text);

test('the standard cards keep their own words', () => {
  expect(textsWith({})).toEqual(Object.values(stock).map(({ text }) => text));
});

test.each([
  [
    { 'powers.haymaker.effects.0.amount': 3 },
    'Instead of handing over a board or a free choice, deal 3 damage and keep your opponent here.',
  ],
  [{ 'powers.haymaker.when': 'always' }, 'Deal 1 damage and keep your opponent here.'],
  [{ 'powers.haymaker.when': 'wins', 'powers.haymaker.text': 'Wallop.' }, 'Wallop.'],
  [
    { 'powers.haymaker.when': 'wins', 'powers.haymaker.text': '' },
    'Win a board, and deal 1 damage and keep your opponent here.',
  ],
])('a card says what it does after %j', (changes, text) => {
  expect(textsWith(changes)[0]).toBe(text);
});
