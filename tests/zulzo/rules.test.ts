import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createBot } from '../../src/ai/index.ts';
import {
  fromMatchFile,
  Match,
  parseMatchFile,
  resolveOptions,
  Rng,
  toMatchFile,
} from '../../src/engine/index.ts';
import zulzo from '../../src/games/zulzo/rules/index.ts';

function begin(level) {
  const match = new Match(zulzo, { options: resolveOptions(zulzo, {}, level), seed: 'test' });
  const view = () => match.frame(0).view;
  const play = (text) => match.playText(0, text);
  const doors = (safe) => {
    const { puzzle } = match.copyState();
    return puzzle.floor.doors
      .filter((_, door) => (door === puzzle.safe) === safe)
      .map(({ number }) => number);
  };
  const advice = () =>
    createBot(zulzo, match.options, 'master').decide(match.observe(0), new Rng('bot'));
  const followUntil = (done) => {
    while (!done(advice().move)) match.play(0, advice().move);
  };
  return { match, view, play, doors, advice, followUntil };
}

test('the view holds only what has been observed', () => {
  const { view, play } = begin('1-2');
  expect(view().floor.sources.map(({ type }) => type)).toEqual(['wall', 'speaker']);
  expect(view().lines.map((lines) => lines.length)).toEqual([1, 0]);
  play('ask:2');
  expect(view().lines.map((lines) => lines.length)).toEqual([1, 1]);
  expect(view().safe).toBeNull();
});

test('losing both lives resets the level, newly randomised', () => {
  const { match, view, play, doors } = begin('3-1');
  const first = match.copyState().puzzle;
  play(`open:${doors(true)[0]}`);
  play('next');
  const [trap, other] = doors(false);
  expect(play(`open:${trap}`).entry.reveals).toBe(true);
  expect(view()).toMatchObject({ safe: null, climb: { index: 1, lives: 1, phase: 'seeking' } });
  expect(play(`open:${trap}`).reason).toMatch(/trap/);
  play(`open:${other}`);
  expect(view().climb).toMatchObject({ lives: 0, phase: 'fallen' });
  expect(match.outcome).toBeUndefined();
  play('next');
  expect(view().climb).toMatchObject({ index: 0, lives: 2, falls: 1, slips: 2 });
  expect(match.copyState().puzzle).not.toEqual(first);
});

test('lives come back on each floor', () => {
  const { view, play, doors } = begin('3-1');
  for (const move of [`open:${doors(false)[0]}`, `open:${doors(true)[0]}`, 'next']) play(move);
  expect(view().climb).toMatchObject({ index: 1, lives: 2, slips: 1 });
});

test('a pad chains the doors, punishes its own tune, and yields to the mirror of it', () => {
  const { view, play, doors } = begin('2-1');
  const ring = (tune) => [...tune.map((pitch) => `note:1:${pitch + 1}`), 'ring:1'].map(play).at(-1);
  expect(play(`open:${doors(true)[0]}`).reason).toMatch(/chained/);
  expect(play('note:1:1').reason).toMatch(/Listen/);
  play('ask:1');
  expect(play('ring:1').reason).toMatch(/needs 2 notes/);
  const [tune] = view().tunes;
  expect(ring(tune).entry.reveals).toBe(true);
  expect(view()).toMatchObject({ lines: [[]], climb: { lives: 1 } });
  ring(tune.map((pitch) => 1 - pitch));
  expect(view().lines[0]).toHaveLength(1);
  expect(play(`open:${doors(true)[0]}`).ok).toBe(true);
});

test('the log can be cleared in mid-puzzle, and filled again', () => {
  const { view, play } = begin('1-2');
  const logged = () => view().climb.visits.map((visit) => visit.logged);
  play('ask:2');
  play('clear');
  expect(logged()).toEqual([false, false]);
  play('ask:1');
  expect(logged()).toEqual([true, false]);
});

test('only what is in the log can be ticked off, and clearing forgets the ticks', () => {
  const { view, play } = begin('1-2');
  expect(play('tick:2').reason).toMatch(/not in your log/);
  play('tick:1');
  expect(view().climb.visits[0].ticked).toBe(true);
  play('clear');
  expect(view().climb.visits[0].ticked).toBe(false);
});

test('hints follow the chalk', () => {
  const { play, doors, advice, followUntil } = begin('3-2');
  expect(advice().remark).toMatch(/have not heard/);
  followUntil(({ type }) => type === 'open');
  expect(advice().remark).toMatch(/says:/);
  for (const door of doors(false)) play(`chalk:${door}`);
  expect(advice().remark).toMatch(/ruled out every trap/);
  play(`chalk:${doors(true)[0]}`);
  expect(advice().remark).toMatch(/mistake/);
});

test('the endless stair goes on past its list, and ends at a fall', () => {
  const { match, view, play, doors, followUntil } = begin('endless');
  followUntil(
    ({ type }) => type === 'open' && view().climb.index > match.options.level.puzzles.length,
  );
  for (const door of doors(false).slice(0, 2)) play(`open:${door}`);
  expect(match.outcome).toEqual({ scores: [0], reason: 'fell' });
  expect(fromMatchFile(zulzo, toMatchFile(match), 'file').copyState()).toEqual(match.copyState());
});

test('a match that was saved under the first rules still wins', () => {
  const text = readFileSync(new URL('first-climb.json', import.meta.url), 'utf8');
  const match = fromMatchFile(zulzo, parseMatchFile(text, 'file'), 'file');
  expect(match.outcome).toEqual({ scores: [1], reason: 'climbed' });
});

test('solve prints the clues, the answer and the deduction', () => {
  const solve = (...flags) =>
    spawnSync(
      process.execPath,
      ['bin/playbench.js', 'solve', 'zulzo', '--level', '2-3', '--seed', 'test', ...flags],
      { encoding: 'utf8' },
    ).stdout;
  const { solvable, explanation } = JSON.parse(solve('--json'));
  const text = explanation.join('\n');
  const [door] = begin('2-3').doors(true);
  expect(solvable).toBe(true);
  expect(text).toMatch(
    new RegExp(
      `^Puzzle 1\n.*in a bucket.*?Answer: door ${door}\nDeduction:.*Only door ${door} is left`,
      's',
    ),
  );
  expect(solve()).toContain(text);
});
