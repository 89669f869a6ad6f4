// `playbench review` as a designer runs it.
import { copyFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { workplace } from './commands.ts';

const { cwd, run, read, write, json } = workplace();
for (const name of ['stalls.js', 'stalls.csv'])
  copyFileSync(`tests/games/planted/${name}`, join(cwd, name.replace('.js', '.mjs')));
const REVIEW = 'review stalls.mjs --budget 8 --workers 1 --no-check';

test('a card that is too cheap is named and mended, and its replay opens', () => {
  const { status, stdout, stderr } = run(
    `${REVIEW} --seed a --html review.html --sheet mended.csv`,
  );
  expect(status, stderr).toBe(0);
  expect(stdout).toMatch(/\[Flaw\] <Rocket> is too strong for its cost/);
  expect(stdout).toMatch(/--set cards\.rocket\.cost=[4-7] /);
  expect(stdout).toMatch(/Statue is (a trap|dead)/);
  expect(stdout).toMatch(/(Inn and Pub|Pub and Inn) are the same/);
  expect(read('mended.csv')).toMatch(/<Rocket>,[4-7],\d+,Goes up/);

  const [, command] = /too strong[^]*?npx playbench (replay .*)/.exec(stdout);
  expect(run(command).stdout).toMatch(/buy:rocket\n/);

  const { document } = parseHTML(read('review.html'));
  expect(document.querySelector('rocket')).toBeNull();
  const flaw = [...document.querySelectorAll('article')].find(({ textContent }) =>
    textContent.includes('too strong'),
  );
  expect(flaw.querySelector('svg')).not.toBeNull();
  const replay = document.querySelector(flaw.querySelector('a').getAttribute('href'));
  expect(replay.querySelector('.move').textContent).toContain('buy:rocket');

  const [set] = /cards\.rocket\.cost=\d/.exec(stdout);
  const mended = json(`${REVIEW} --seed b --set ${set} --against stalls-1`);
  expect(mended.choices.find(({ move }) => move === 'buy rocket').verdict).not.toBe('too-strong');
  expect(mended.findings.join()).toMatch(
    /No longer found: “<Rocket> is too strong.*“buy rocket” fell/,
  );
}, 200_000);

test('a rule that throws ends it with the seed and moves', () => {
  write(
    'broken.mjs',
    read('stalls.mjs').replace(
      'apply(state, seat, move, rng) {',
      "$& if (move === 'buy:statue') throw new Error('No statues');",
    ),
  );
  const { status, stderr } = run('review broken.mjs --budget 1 --workers 1 --no-check');
  expect(status).toBe(1);
  expect(stderr).toMatch(/No statues.*seed .*moves .*buy:statue/);
});

test('it says what it cannot do, and refuses bad input before any work', () => {
  expect(json('review spellblade --workers 1').findings).toEqual([
    expect.stringContaining('real time'),
  ]);
  expect(run('review xando --against spellblade-1').stderr).toContain('not of xando');
  expect(run('review stalls.mjs --sheet stalls.csv').stderr).toContain('exists already');
  expect(existsSync(join(cwd, 'playbench-data/reviews/xando-1'))).toBe(false);
});
