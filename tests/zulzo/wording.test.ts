import { describe, expect, test } from 'vitest';
import { doorsFitting, holds } from '../../src/games/zulzo/rules/claims.ts';
import { CAST, doorsIn } from '../../src/games/zulzo/rules/floor.ts';
import { plainText } from '../../src/games/zulzo/rules/rich-text.ts';
import { meaning, quote, speech } from '../../src/games/zulzo/rules/wording.ts';
import { seenIn } from './audit.ts';
import { read } from './checker.ts';

const floor = {
  area: 0,
  rooms: 2,
  pitches: 2,
  doors: [
    { number: 4, kind: 'wood', colour: 'red', room: 0 },
    { number: 1, kind: 'iron', colour: 'cyan', room: 0 },
    { number: 5, kind: 'glass', colour: 'blue', room: 0 },
    { number: 2, kind: 'iron', colour: 'yellow', room: 1 },
    { number: 3, kind: 'stone', colour: 'cyan', room: 1 },
  ],
  sources: [
    { type: 'wall', room: 0 },
    { type: 'pad', room: 0, length: 2 },
    ...CAST.map((who) => ({ type: 'speaker', who, look: 'clear', room: 1 })),
  ],
};
const seen = seenIn({ floor, lines: floor.sources.map(() => []) });
const numbers = (set) => doorsIn(floor, set).map((door) => floor.doors[door].number);

function passing(text) {
  const isTrue = read(seen, plainText(text));
  return seen.doors.filter((safe) => isTrue({ safe, dizzy: [] })).map(({ number }) => number);
}

const TRAITS = [
  [{ type: 'door', number: 5 }, 'door 5', [5]],
  [{ type: 'above', number: 3 }, 'numbered higher than 3', [4, 5]],
  [{ type: 'below', number: 3 }, 'numbered lower than 3', [1, 2]],
  [{ type: 'odd' }, 'odd-numbered', [1, 5, 3]],
  [{ type: 'even' }, 'even-numbered', [4, 2]],
  [{ type: 'leftOf', number: 2 }, 'further left than door 2', [4, 1, 5]],
  [{ type: 'rightOf', number: 1 }, 'further right than door 1', [5, 2, 3]],
  [{ type: 'beside', number: 1 }, 'next to door 1', [4, 5]],
  [{ type: 'leftmost' }, 'the leftmost door in its room', [4, 2]],
  [{ type: 'rightmost' }, 'the rightmost door in its room', [5, 3]],
  [{ type: 'kind', kind: 'iron' }, 'made of iron', [1, 2]],
  [{ type: 'colour', said: 'red' }, 'red', [1, 3]],
  [{ type: 'room', room: 0 }, 'in the Larder', [4, 1, 5]],
  [{ type: 'with', source: 2 }, 'in the same room as Grub', [2, 3]],
];

test.each(TRAITS)('%j is "%s", plain and negated', (trait, words, doors) => {
  const claim = { type: 'any', traits: [trait] };
  const [plain, negated] = [true, false].map((affirms) => quote(floor, 0, { claim, affirms }));
  expect(plainText(plain)).toBe(`The safe door is ${words}.`);
  expect(plainText(negated)).toBe(`The safe door is not ${words}.`);
  expect(numbers(doorsFitting(floor, claim))).toEqual(doors);
  expect(passing(plain)).toEqual(doors);
  expect(passing(negated)).toEqual([4, 1, 5, 2, 3].filter((door) => !doors.includes(door)));
});

/** The line in each of a source's turns of phrase. */
const inEveryVoice = (line) =>
  [...floor.sources.keys()].flatMap((source) => speech(floor, source, [line, line, line, line]));

describe.each([true, false])('when affirms is %s', (affirms) => {
  test.each(['any', 'all'])(
    'every pair of traits joined by %s means what it says, in every voice',
    (type) => {
      for (const [first] of TRAITS) {
        for (const [second] of TRAITS) {
          const claim = { type, traits: [first, second] };
          const fitting = doorsFitting(floor, claim);
          const readings = inEveryVoice({ claim, affirms }).map((text) => passing(text).join());
          expect([...new Set(readings)]).toEqual([numbers(affirms ? fitting : ~fitting).join()]);
        }
      }
    },
  );

  test.each([
    { type: 'dizzy', source: 2 },
    { type: 'alike', source: 2, other: 3 },
  ])('%j means what it says', (claim) => {
    for (const dizzy of [[], ['Grub'], ['Hoot'], ['Grub', 'Hoot']]) {
      const truth = holds(
        floor,
        claim,
        0,
        seen.sources.map(({ name }) => dizzy.includes(name)),
      );
      for (const text of inEveryVoice({ claim, affirms })) {
        expect(read(seen, plainText(text))({ safe: seen.doors[0], dizzy })).toBe(truth === affirms);
      }
    }
  });
});

const notRed = {
  claim: { type: 'any', traits: [{ type: 'colour', said: 'red' }] },
  affirms: false,
};

test('only the words that lie are marked', () => {
  const red = '<lie><hue>red</hue></lie>';
  expect(quote(floor, 0, notRed, false)).toBe(`The safe door <lie>is not</lie> ${red}.`);
  expect(quote(floor, 0, notRed, true)).toBe(`The safe door is not ${red}.`);
  expect(quote(floor, 0, notRed)).toBe(`The safe door <doubt>is not</doubt> ${red}.`);
});

test('Angelo undoes the lie and the colour, and for the dizzy only the colour', () => {
  expect(plainText(meaning(floor, notRed, false))).toBe('the safe door is cyan');
  expect(plainText(meaning(floor, notRed, true))).toBe('the safe door is not cyan');
});
