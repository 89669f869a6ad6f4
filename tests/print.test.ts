import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readOwnFile } from '../src/cli/box/own-files.ts';
import { workplace } from './commands.ts';
import { readPdf } from './pdf.ts';

const { cwd, run, json, read, write } = workplace();
const [FLEET, ISLAND] = ['deckbuilder', 'hexes'].map((name) => resolve('templates', name));
const pdf = (name) => readPdf(readFileSync(join(cwd, name)));
const near = (one, other) => Math.abs(one - other) < 0.05;
const countOf = (pages, word) =>
  pages.flatMap(({ words }) => words).filter((one) => one === word).length;

/** The frames of cards: filled shapes of this size that have round corners. */
const cardsOn = ({ shapes }, width, height) =>
  shapes.filter(
    (one) =>
      one.fill && one.points.length > 5 && near(one.width, width) && near(one.height, height),
  );

describe('a PDF', () => {
  test('has true sizes, marks at the cuts, every copy for the most players, and embedded fonts', () => {
    const result = json(
      `print ${FLEET} --out fleet.pdf --set cards.kite.copies=6 --scores scores.csv`,
    );
    const pages = pdf('fleet.pdf');
    expect(result).toMatchObject({ pages: pages.length, players: 4, warnings: [] });
    expect([pages[0].width, pages[0].height].map(Math.round)).toEqual([210, 297]);
    const cards = cardsOn(pages[0], 63.5, 88.9);
    expect(cards).toHaveLength(9);
    const marks = pages[0].shapes.filter(({ fill }) => !fill).flatMap(({ points }) => points);
    for (const { x, y, width, height } of cards) {
      for (const edge of [x, x + width])
        expect(marks.some((mark) => near(mark.x, edge) && mark.y < cards[0].y - 3)).toBe(true);
      for (const edge of [y, y + height])
        expect(marks.some((mark) => near(mark.y, edge) && mark.x < cards[0].x - 3)).toBe(true);
    }
    expect(['Courier', 'Kite', 'Storm Queen'].map((name) => countOf(pages, name))).toEqual([
      28, 6, 2,
    ]);
    expect(countOf(pages, result.pieces.find(({ id }) => id === 'kite').version)).toBe(6);
    expect(pages.at(-2).words.join(' ')).toContain('be the first to 30 glory');
    const file = readFileSync(join(cwd, 'fleet.pdf'), 'latin1');
    expect(file.match(/\/FontFile2/g)).toHaveLength(file.match(/\/Subtype \/Type[01]\b/g).length);

    // The score sheet, typed in as it is printed.
    const headings = pages.at(-1).words.slice(-result.scoreColumns.length);
    expect(read('scores.csv').trim()).toBe(headings.join());
    write('scores.csv', `${headings.join()}\n2026-03-01,Ann,31,Bo,20,Cy,12,,,Ann,goal=25,Close\n`);
    const { stdout, stderr } = run(`playtests ${FLEET} scores.csv --json`);
    expect(stderr).toBe('');
    expect(
      JSON.parse(stdout).playtests[0].seats.map(({ player, score, statistics }) => [
        player,
        score,
        statistics.points,
      ]),
    ).toEqual([
      ['Ann', 1, 31],
      ['Bo', 0, 20],
      ['Cy', 0, 12],
    ]);
  });

  test.each([
    ['--paper letter --size bridge', [57.15, 88.9], 0, 0],
    ['--bleed', [88.9, 63.5], 3, 90],
  ])('with %s has a back behind each card, the same way up', (flags, size, bleed, turn) => {
    json(
      `print ${FLEET} --out backs.pdf --backs --only cards --set players=2 --set cards.courier.start=0 ${flags}`,
    );
    const pages = pdf('backs.pdf');
    let seen = 0;
    for (let at = 0; at < pages.length; at += 2) {
      const [fronts, backs] = [at, at + 1].map((side) => cardsOn(pages[side], ...size));
      expect(backs).toHaveLength(fronts.length);
      fronts.forEach(({ x, y, width, up }, card) => {
        expect(backs[card].x).toBeCloseTo(pages[at].width - x - width, 1);
        expect(backs[card].y).toBeCloseTo(y, 1);
        expect([up, up + backs[card].up].map(Math.abs)).toEqual([turn, 0]);
        const isGround = (one) =>
          near(one.x, x - bleed) && near(one.y, y - bleed) && near(one.width, width + 2 * bleed);
        expect(pages[at].shapes.find(isGround).fill).toBe(fronts[card].fill);
        seen++;
      });
    }
    expect(seen).toBe(46);
  });

  test('tiles a board over pages, with cells as wide as its tiles, and can save ink', () => {
    const { pieces } = json(`print ${ISLAND} --out island.pdf --paper letter --save-ink`);
    expect(pieces.filter(({ shape }) => shape === 'token').map(({ copies }) => copies)).toEqual([
      4, 4, 4, 4,
    ]);
    const pages = pdf('island.pdf');
    const parts = pages.filter(({ words }) =>
      words.some((one) => /Island: row \d of 2, column \d of 2/.test(one)),
    );
    expect(parts).toHaveLength(4);
    // Seven cells across, the drawing's margin, and a border of 4 mm.
    const cloths = parts.map(({ shapes }) => shapes[0]);
    expect(cloths[0].width).toBeCloseTo(7.12 * 40 + 8, 1);
    expect(cloths[0].x - cloths[1].x).toBeCloseTo(cloths[0].width / 2, 1);
    expect(cloths[0].y - cloths[2].y).toBeCloseTo(cloths[0].height / 2, 1);
    expect(cardsOn(pages[0], 40, 46.19).length).toBeGreaterThan(10);
    const grounds = pages
      .flatMap(({ shapes }) => shapes)
      .filter(({ fill, width, height }) => fill && width * height > 300);
    expect(new Set(grounds.map(({ fill }) => fill))).toEqual(new Set(['#ffffff']));
  });
});

test('--changed prints what differs, and says what to take out', () => {
  cpSync(FLEET, join(cwd, 'fleet'), { recursive: true });
  const [heading, ...rows] = read('fleet/cards.csv').trim().split('\n');
  // The old sheet lacks a column that the rules now read.
  write(
    'old.csv',
    [heading, ...rows, 'Dud,1,2,,,,,,,,Gone']
      .map((row) => row.split(',').toSpliced(7, 1).join())
      .join('\n'),
  );
  const edit = (row) =>
    row
      .replace('Kite,2,4', 'Kite,3,4')
      .replace('Corsair,4,3', 'Corsair,4,5')
      .replace(/^Lookout.*/, '$&,a note')
      .replace(/^Sky Fort.*/, '$&,,teal');
  write(
    'fleet/cards.csv',
    [`${heading},Notes,Colour`, 'Skiff,1,1,,,,,,,,New', ...rows.map(edit)].join('\n'),
  );
  const { pieces, withdrawn } = json('print fleet --changed old.csv --out new.pdf');
  const listed = (list) => list.map(({ id, copies }) => `${copies} ${id}`);
  expect(listed(pieces)).toEqual([
    '1 skiff',
    '4 kite',
    '3 tinker',
    '2 corsair',
    '2 shipyard',
    '2 sky-fort',
  ]);
  expect(listed(withdrawn)).toEqual(['4 kite', '3 tinker', '2 shipyard', '2 sky-fort', '2 dud']);
  expect(pdf('new.pdf').map((page) => cardsOn(page, 63.5, 88.9).length)).toEqual([9, 5]);
  expect(json('print fleet --changed fleet/cards.csv --out same.pdf')).toMatchObject({
    out: null,
    pieces: [],
  });
  expect(existsSync(join(cwd, 'same.pdf'))).toBe(false);
});

const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
  'base64',
);

test('plain rules print from their sheet and look, and each fault names its card', () => {
  mkdirSync(join(cwd, 'bazaar/Art'), { recursive: true });
  cpSync('tests/games/bazaar.js', join(cwd, 'bazaar/rules.js'));
  cpSync('docs/images/xando.jpg', join(cwd, 'bazaar/Art/photo.JPG'));
  write('bazaar/Art/dot.png', PNG);
  write('bazaar/Art/unused.png', Buffer.concat([PNG, Buffer.from('unused')]));
  write('bazaar/Art/cut.png', PNG.subarray(0, 40));
  write(
    'bazaar/look.tsx',
    'export default { cards: { own: ({ children }) => <>{children}<text>Mine</text></> } };',
  );
  const rows = [
    'Донской казак,Ελληνικά Łódź,C:\\Users\\Jo\\bazaar\\art\\photo.jpg',
    'Dot,2 ❤️,dot.png',
    'Own,,',
    `Windbag,${'Geschwindigkeitsbegrenzung '.repeat(60)},`,
    'Lost,,gone.png',
    'Torn,,cut.png',
    'Party,Gain 🦄,',
  ];
  write(
    'bazaar/bazaar.csv',
    [
      'Name,Text,Picture,Suit,Notes,Points,Is rare,Bonus',
      ...rows.map((row) => `${row},sun,SECRET`),
    ].join('\n'),
  );
  const { status, stdout, stderr } = run('print bazaar --out bazaar.pdf --tts images --json');
  expect(status, stderr).toBe(0);
  const { warnings, decks } = JSON.parse(stdout);
  expect(warnings.map(({ card, kind }) => `${card} ${kind}`)).toEqual([
    'Windbag text',
    'Lost picture',
    'Torn picture',
    'Party character',
  ]);
  expect(stderr).toContain('Party: the font lacks 🦄 (U+1F984).');
  const words = pdf('bazaar.pdf')[0].words.join(' ');
  for (const word of ['Донской казак', 'Ελληνικά Łódź', 'Mine']) expect(words).toContain(word);
  expect(words).not.toContain('SECRET');
  expect(readFileSync(join(cwd, 'bazaar.pdf'), 'latin1')).toMatch(/DCTDecode/);

  expect(decks).toMatchObject([
    { face: 'cards-1.png', back: 'cards-back.png', width: 4, height: 2, number: 7 },
  ]);
  const grid = readFileSync(join(cwd, 'images/cards-1.png'));
  expect([grid.readUInt32BE(16), grid.readUInt32BE(20)]).toEqual([4 * 400, 2 * 560]);

  // A site gets the pictures that cards name, and no others.
  json('build bazaar --out site --no-learning');
  const [{ id, files }] = JSON.parse(read('site/lineup.json')).games;
  expect(Object.keys(files)).toHaveLength(3);
  expect(
    readdirSync(join(cwd, 'site/games', id)).filter((name) => /\.(png|jpg)$/.test(name)),
  ).toHaveLength(3);
});

test("no file is read from outside a game's folder, and a picture must be one", () => {
  const folder = join(cwd, 'guarded');
  mkdirSync(folder);
  write('outside.png', PNG);
  write('guarded/notes.png', 'Private');
  symlinkSync(join(cwd, 'outside.png'), join(folder, 'link.png'));
  const names = [
    '../outside.png',
    '..\\outside.png',
    'link.png',
    join(cwd, 'outside.png'),
    'notes.png',
  ];
  expect(names.map((name) => readOwnFile(folder, name, 'picture', new Set()).problem)).toEqual([
    ...Array(3).fill("is outside the game's folder"),
    'is missing',
    'is not a PNG or JPEG picture',
  ]);
});

test.each([
  ['tokou', { 'Ember Jab': 5, Landslide: 3, 'Black Tempest': 3, 'One-Two': 1 }],
  ['xando', { Haymaker: 1, Detour: 1, 'XANDO · The board': 1 }],
])('%s prints', (id, counts) => {
  expect(json(`print ${id}`)).toMatchObject({ out: `${id}.pdf`, warnings: [] });
  const pages = pdf(`${id}.pdf`);
  expect(
    Object.fromEntries(Object.keys(counts).map((word) => [word, countOf(pages, word)])),
  ).toEqual(counts);
});

test.each([
  ['endless', 'has nothing to print'],
  ['xando --size 88x63', 'A card is 30 to 150 mm wide'],
  ['xando --out old.csv', 'give the name of a .pdf file'],
  [`xando --changed ${FLEET}/cards.csv`, 'has no card sheet'],
])('print %s is refused', (line, cause) => {
  const { status, stderr } = run(`print ${line}`);
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
});
