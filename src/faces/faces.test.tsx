import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { resolveOptions, sheetOf } from '../engine/index.ts';
import { defineTable } from '../tabletop/index.ts';
import { mapShape, trackShape } from '../tabletop/parts/shapes.ts';
import { planBoard } from './board-plan.ts';
import { contrast, PALETTE, WHITE } from './colour.ts';
import { checkNames } from './fields.ts';
import { Fitter } from './fit.ts';
import { ICONS, standardIcon } from './icons/find.ts';
import { makeFaces } from './make-faces.tsx';
import { readManual } from './manual.ts';
import { plainCard, plainToken } from './plain.ts';
import { readLook } from './read-look.ts';
import { stockOf } from './stock.ts';
import { THEMES } from './themes.ts';

/** Every letter is half as wide as it is high. */
const type = { measure: (words) => [...words].length / 2, font: () => ({ fontFamily: 'x' }) };
const wordsOn = (drawing) =>
  renderToStaticMarkup(drawing)
    .replace(/<[^>]*>/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();

function facesOf(rows, { look = {}, changes = {}, columns = { cost: z.int().default(0) } } = {}) {
  const game = defineTable({
    ...{ id: 'test', players: 2, options: { cards: sheetOf(rows, columns) } },
    rules(t) {
      const row = t.row('row', { holds: t.copies(t.cards) });
      return {
        round: {
          turns: t
            .action('look')
            .card(row)
            .does(() => {}),
        },
        rounds: 1,
        points: () => 0,
      };
    },
  });
  const stock = stockOf(game, resolveOptions(game, changes));
  checkNames(stock, readLook(look));
  return makeFaces({
    title: 'Test',
    stock,
    look: readLook(look),
    type,
    hrefOf: (name) => `/${name}`,
  });
}

const IMP = {
  Name: 'Imp',
  Cost: 2,
  Color: 'red',
  Effect: 'Gain 2{coin}',
  Image: 'imp.png',
  VP: 3,
  Attack: 4,
};
const PRIVATE = {
  Notes: 'too weak',
  Artist: 'Zoë',
  Copies: 17,
  'Win rate': 55,
  Art: 'paint it grim',
};

describe('columns', () => {
  test('that the rules never declared are shown, and private ones are not', () => {
    const imp = facesOf([{ ...IMP, ...PRIVATE }]).piece('imp');
    expect(imp.spoken).toBe('Imp, cost 2. Gain 2 coin. points 3, Attack 4');
    expect(imp.colour).toBe('#bf3b35');
    expect(wordsOn(imp.front('full'))).toBe('Imp Gain 2 4 2 3');
    expect(renderToStaticMarkup(imp.front('small'))).toContain('href="/imp.png"');
  });

  test('give way to a tuned value, and then to the look', () => {
    const changes = { 'cards.imp.cost': 7 };
    expect(facesOf([IMP], { changes }).piece('imp').spoken).toContain('cost 7');
    const look = { cards: { imp: { cost: 'X' } }, columns: { text: 'Notes', stats: [] } };
    expect(facesOf([{ ...IMP, ...PRIVATE }], { changes, look }).piece('imp').spoken).toBe(
      'Imp, cost X. too weak. points 3',
    );
  });

  test('of numbers stand in for text', () => {
    const columns = { wood: z.int(), zeal: z.int(), evil: z.boolean() };
    const faces = facesOf(
      [
        { Name: 'Hut', Wood: 2, Zeal: 0, Evil: 'no' },
        { Name: 'Spy', Wood: 0, Zeal: 1, Evil: 'x' },
      ],
      { columns },
    );
    expect(wordsOn(faces.piece('hut').front('full'))).toContain('2 wood');
    expect(wordsOn(faces.piece('spy').front('full'))).toContain('Evil 1 Z zeal');
  });

  test('a rank shows on a small card, with or without text', () => {
    const rows = [
      { Name: 'Fool', Suit: 'sun', Rank: 9, Text: 'Swap' },
      { Name: 'Bare', Rank: 7 },
      { Name: 'Pip', Suit: 'sun', Rank: 'Queen' },
    ];
    const faces = facesOf(rows, { columns: {} });
    expect(
      ['fool', 'bare', 'pip'].map((id) => wordsOn(faces.piece(id).front('small')).at(-1)),
    ).toEqual(['9', '7', 'Q']);
  });
});

test('cards that name no colour get different ones', () => {
  const faces = facesOf(PALETTE.map((_, at) => ({ Name: `Card ${at}`, Cost: 1 })));
  expect(new Set(faces.pieces.map(({ id }) => faces.piece(id).colour)).size).toBe(PALETTE.length);
  const painted = facesOf(
    PALETTE.map((_, at) => ({
      Name: `Card ${at}`,
      Cost: 1,
      Colour: at === 0 ? 'grey' : undefined,
    })),
  );
  const others = ({ pieces }) => pieces.slice(1).map(({ card }) => card.colour);
  expect(others(painted)).toEqual(others(faces));
});

test('a version mark follows what the face says, and nothing else', () => {
  const versionOf = (changes) => facesOf([{ ...IMP, ...PRIVATE, ...changes }]).pieces[0].version;
  expect(versionOf({ Notes: 'fine', Copies: 1 })).toBe(versionOf({}));
  const changed = [{}, { Cost: 3 }, { Effect: 'Rest' }, { Color: 'blue' }, { Attack: 5 }];
  expect(new Set(changed.map(versionOf)).size).toBe(changed.length);
});

describe('the look', () => {
  test('can wrap the standard face of one card', () => {
    const imp = ({ children, card }) => (
      <>
        {children}
        <text>{card.row.Artist}</text>
      </>
    );
    const faces = facesOf([{ ...IMP, ...PRIVATE }, { Name: 'Ox' }], { look: { cards: { imp } } });
    expect(wordsOn(faces.piece('imp').front('full'))).toMatch(/^Imp .* Zoë$/);
    expect(wordsOn(faces.piece('ox').front('full'))).toBe('O Ox 0');
  });

  test.each([
    [{ theme: 'pink' }, /theme: expected one of "felt"/],
    [{ theme: { table: 'bleu' } }, /theme.table: "bleu" is not a colour/],
    [{ theme: { onTable: '#1c4a3d' } }, /theme.onTable: #1c4a3d is hard to read/],
    [{ colors: {} }, /Unrecognized key: "colors"/],
    [{ icons: { zeal: 'flaem' } }, /icons.zeal: "flaem" is not an icon/],
    [{ size: [88, 63] }, /size: A card is 30 to 150 mm wide/],
    [{ cards: { pim: {} } }, /no card has the id "pim". The ids are imp/],
    [{ cards: { imp: { txet: '' } } }, /cards.imp: Unrecognized key: "txet"/],
    [{ columns: { text: 'Power' } }, /columns.text: there is no column "Power"/],
    [{ face: ({ card }) => card.no.such }, /the face of "Imp" can't be drawn/],
  ])('names its mistake: %j', (look, message) => {
    expect(() => facesOf([IMP], { look }).piece('imp').front('full')).toThrow(message);
  });

  test.each([...Object.keys(THEMES), { table: 'white', accent: 'navy', seats: ['yellow'] }])(
    'the theme %j can be read',
    (given) => {
      const { theme } = readLook({ theme: given });
      const pairs = [
        [theme.table, theme.onTable],
        [theme.accent, theme.onAccent],
        [theme.paper, theme.ink],
      ];
      for (const [ground, words] of [
        ...pairs,
        ...[...theme.seats, ...PALETTE].map((colour) => [colour, WHITE]),
      ]) {
        expect(contrast(ground, words), ground).toBeGreaterThanOrEqual(4.5);
      }
    },
  );
});

describe('fitting', () => {
  const fit = (text) =>
    new Fitter(type, standardIcon).fit(text, {
      width: 100,
      height: 40,
      size: 20,
      floor: 10,
      use: 'text',
      leading: 1,
    });

  test.each([
    ['Short', 20, true],
    ['Two short words', 20, true],
    ['Three lines are needed for all of this', undefined, true],
    ['Donaudampfschifffahrtsgesellschaft', 10, true],
    ['Far too much. '.repeat(20), 10, false],
  ])('%s stays in its box', (text, size, fits) => {
    const fitted = fit(text);
    expect(fitted).toMatchObject({ fits, ...(size && { size }) });
    expect(fitted.lines.length * fitted.size).toBeLessThanOrEqual(40.2);
    for (const { x, width } of fitted.lines.flat())
      expect((x + width) * fitted.size).toBeLessThanOrEqual(100);
    const kept = fitted.lines
      .flat()
      .map(({ words }) => words)
      .join('');
    if (fits) expect(kept.replace(/[- ]/g, '')).toBe(text.replaceAll(' ', ''));
    else expect(kept).toMatch(/…$/);
  });

  test('marks and signs become icons, and stay with their amounts', () => {
    const lines = fit('Gain now 2 {coins} ❤️').lines.map((line) =>
      line.map(({ use, words }) => (use === 'icon' ? `<${words}>` : words)).join(''),
    );
    expect(lines).toEqual(['Gain now', '2\u00a0<coins><❤>']);
  });
});

test('no word means two icons', () => {
  const words = Object.entries(ICONS).flatMap(([name, { words }]) => [name, ...words.split(' ')]);
  expect(words.filter((word, at) => words.indexOf(word) !== at)).toEqual([]);
  expect(['Coins', 'glories', 'zeal'].map(standardIcon)).toEqual([
    ICONS.coin,
    ICONS.star,
    undefined,
  ]);
});

test.each([
  ['a track', trackShape(23, false)],
  ['a loop', trackShape(21, true)],
  ['a star', mapShape({ hub: [...'abcdefghij'] })],
  [
    'a map in two parts',
    mapShape({ a: ['b', 'c', 'd'], b: ['c', 'd'], c: ['d'], e: ['f'], g: [] }),
  ],
])('the cells of %s lie apart, and inside its board', (_, { kind, loops, sites, links }) => {
  const cells = sites.map((site, at) => ({ ...site, links: links[at] }));
  const [wide, tall] = [3, 1 / 3].map((aspect) => planBoard({ kind, loops, cells }, aspect));
  expect(wide.width / wide.height).toBeGreaterThanOrEqual(tall.width / tall.height);
  for (const { centres, width, height } of [wide, tall]) {
    for (const [at, { x, y }] of centres.entries()) {
      expect(Math.min(x, y, width - x, height - y)).toBeGreaterThanOrEqual(0.5);
      for (const other of centres.slice(0, at))
        expect(Math.hypot(x - other.x, y - other.y)).toBeGreaterThanOrEqual(1);
    }
  }
});

test('plain faces are made once, and seats differ in more than colour', () => {
  expect(plainCard({ name: 'Imp', cost: 1 })).toBe(plainCard({ name: 'Imp', cost: 1 }));
  const outlines = [0, 1, 2, 3, 4, 5].map(
    (seat) =>
      /d="(.*?)"/.exec(renderToStaticMarkup(plainToken({ name: 'pawn', seat }).front('small')))[1],
  );
  expect(new Set(outlines).size).toBe(6);
});

test('a rules page has options and icons, and its HTML and scripts stay text', () => {
  const [{ content }] = readManual(
    '{goal} {coin} <b>x</b> [go](javascript:alert(1)) {a.b}<!-- note -->',
    { goal: 30 },
  );
  expect(content.map((part) => part.text ?? `(${part.word})`).join('')).toBe(
    '30 (coin) <b>x</b> go {a.b}',
  );
  expect(content.filter(({ href }) => href)).toEqual([]);
});
