// What the commands make of a designer's slips, sheets and text.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { workplace } from './commands.ts';
import { workbook } from './workbook.ts';

const { run, read, write, json } = workplace();

const CLIMB = `import { climb } from ${JSON.stringify(resolve('tests/games/climb.js'))};`;
const climbWith = (changes, before = '') =>
  `${CLIMB}\n${before}\nexport default { id: 'slip', rules: () => ({ ...climb, ${changes} }) };`;

test('check gives warnings with exit code 0, the same on any number of workers', () => {
  write(
    'twice.mjs',
    climbWith('moves: (s, seat, out) => out.push(...s.hands[seat], s.hands[seat][0])'),
  );
  const [one, two] = [1, 2].map((workers) => json(`check twice.mjs --workers ${workers}`));
  expect(one).toMatchObject({ ok: true, failures: [], warnings: [{ check: 'duplicate-moves' }] });
  expect(two).toEqual(one);
  expect(run('check twice.mjs').stdout).toMatch(
    /^WARNING duplicate-moves.*no failure but 1 warning/s,
  );
});

test('check names the line that uses Math.random, and the table that changes', () => {
  write('random.ts', climbWith('setup: (rng) => (Math.random(), climb.setup(rng))'));
  expect(run('check random.ts').stdout).toContain('setup calls Math.random (random.ts:3)');
  write(
    'table.ts',
    climbWith(
      'setup: (rng) => ({ ...climb.setup(rng), deck: rng.shuffle(SPARES) })',
      'const SPARES = [20, 21, 22, 23, 24, 25, 26, 27];',
    ),
  );
  expect(run('check table.ts').stdout).toContain('outside the state: SPARES');
  write('loading.mjs', climbWith('', 'const bonus = Math.random();'));
  expect(json('check loading.mjs --games 1').warnings[0].message).toContain(
    'Math.random (loading.mjs:2) as it loads',
  );
});

test("the lab's commands check an author's game first, and their reports say so", () => {
  write('peek.mjs', climbWith('hidden: undefined'));
  const flags = '--games 4 --no-challenge --html r.html';
  for (const line of [
    `simulate peek.mjs --bots random --name peek ${flags}`,
    `ladder peek.mjs --bots random,mcts:5 ${flags}`,
    'train peek.mjs --games 50 --html r.html',
  ]) {
    const { status, stdout, stderr } = run(`${line} --json`);
    expect([status, JSON.parse(stdout).check.failures[0].check]).toEqual([0, 'peeking']);
    expect(stderr).toMatch(/^FAILED peeking: view hides/);
    expect(read('r.html')).toContain('bots peek');
  }
  expect(JSON.parse(read('playbench-data/runs/peek.json')).result.findings[0]).toContain(
    'bots peek',
  );
  const unchecked = run(`simulate peek.mjs --bots random --no-check ${flags}`);
  expect(unchecked.stdout + unchecked.stderr).not.toContain('bots peek');
});

test('a workbook serves wherever a sheet does, with its tab named if need be', () => {
  const cards = readFileSync('tests/compat/tokou-cards-1.csv', 'utf8')
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(','));
  const games = [
    ['Winner', 'Length'],
    ['first', 40],
    ['draw', 61],
  ];
  write('book.xlsx', workbook({ Cards: cards, March: games, 'April #2': games.slice(0, 2) }));
  write('cards.csv', readFileSync('tests/compat/tokou-cards-1.csv'));
  const played = (file) =>
    json(
      `simulate tokou --set cards=${file} --games 4 --bots random --seed s --no-keep --no-challenge`,
    );
  expect(played('book.xlsx')).toEqual(played('cards.csv'));
  expect(run('playtests xando book.xlsx').stderr).toContain(
    'name the tab to read, "March" or "April #2", as in "book.xlsx#March"',
  );
  expect(json('playtests xando book.xlsx#march').playtests).toMatchObject([
    { length: 40 },
    { length: 61 },
  ]);
  expect(json('playtests xando "book.xlsx#April #2"').playtests).toHaveLength(1);
});

test("a designer's own columns don't stop a card table", () => {
  const table = readFileSync('tests/compat/tokou-cards-1.csv', 'utf8');
  write('own.csv', table.replace('Heal,Draw', 'Heal,Draw,Notes,Notes,Damage %'));
  expect(json('perft tokou --set cards=own.csv --depth 1').nodes).toBeGreaterThan(0);
});

test('text from a file stays text in the terminal, and accents survive Excel', () => {
  const [clear, title] = ['\u001b[2J', '\u009d0;mine\u0007'];
  const sheet = `winner,reason,seat0.side,own${title}\nfirst,"’${clear}\n- forged",${title},1\n`;
  write('games.csv', sheet);
  const match = JSON.parse(readFileSync('tests/compat/match-1-xando-board-tempo.json', 'utf8'));
  write(
    'match.json',
    JSON.stringify({ ...match, moves: [], verdict: { scores: [1, 0], reason: clear + title } }),
  );
  for (const line of ['playtests xando games.csv --csv out.csv', 'replay match.json']) {
    for (const flag of ['', '--json']) {
      const { status, stdout, stderr } = run(`${line} ${flag}`);
      expect(status, stderr).toBe(0);
      expect(stdout).toMatch(/\\u001b\[2J/i);
      expect(stdout + stderr).not.toMatch(/(?!\n)\p{Cc}|^- forged/mu);
    }
  }
  expect(json('replay match.json').outcome.reason).toBe(clear + title);
  expect(read('out.csv')).toMatch(/^\uFEFFid,.*’/s);
});
