import { describe, expect, test } from 'vitest';
import { createBot } from '../../src/ai/index.ts';
import { formatMatchFile, fromMatchFile, Match, parseMatchFile } from '../../src/engine/index.ts';
import { Rng, toMatchFile } from '../../src/engine/index.ts';
import { idleElements, solveLevel } from '../../src/games/smuggler/rules/assess.ts';
import {
  CHAPTERS,
  missionOf,
  MISSIONS,
  starsFor,
} from '../../src/games/smuggler/rules/campaign.ts';
import { smuggler } from '../../src/games/smuggler/rules/index.ts';
import { MECHANICS } from '../../src/games/smuggler/rules/mechanics.ts';
import { generate } from '../../src/games/smuggler/tools/generate.ts';
import { pacingOf } from '../../src/games/smuggler/tools/pacing.ts';
import { check } from '../../src/lab/index.ts';
import { CORE, levelWith, missionaries } from './levels.ts';

describe('known results', () => {
  test.each(['a-star', 'breadth-first'])('by %s', (method) => {
    const solved = (level) => solveLevel(level, { method });
    expect(solved(levelWith())).toMatchObject({ length: 7, solutions: 2, states: 10 });
    expect(solved(missionaries(3, 2))).toMatchObject({ length: 11, solutions: 4, states: 16 });
    expect(solved(missionaries(4, 2))).toMatchObject({ solvable: false, solutions: 0 });
    expect(solved(missionaries(5, 3)).length).toBe(11);
    expect(solved(missionaries(6, 3)).solvable).toBe(false);
    // With a boat for four, n couples take 2n - 3 crossings.
    const crowd = solved(missionaries(200, 4));
    expect(crowd.length).toBe(397);
    expect(crowd.states).toBeLessThan(1300);
  });

  test('a level whose states do not fit a number is solved by text keys', () => {
    const far = Array.from({ length: 6 }, (_, index) => ({
      id: `far${index}`,
      cargo: { rock: 9999 },
    }));
    const zones = [...far, CORE.zones[0], { id: 'port', slots: 3 }];
    expect(solveLevel(levelWith({ zones }))).toMatchObject({ length: 7, solutions: 2, states: 10 });
  });
});

test.each(MISSIONS)('$number $id is solved at par, replays, and has nothing idle', ({ level }) => {
  const solved = solveLevel(level);
  expect(solved.length).toBe(level.par);
  expect(solveLevel(level, { method: 'breadth-first' })).toEqual({
    ...solved,
    moves: expect.any(Array),
  });
  const match = new Match(smuggler, { options: { level } });
  for (const { seat, move } of solved.moves) expect(match.play(seat, move).ok).toBe(true);
  const file = parseMatchFile(formatMatchFile(toMatchFile(match)), 'match');
  const replayed = fromMatchFile(smuggler, file, 'match');
  expect(replayed.outcome).toEqual({ scores: [1], reason: 'delivered' });
  expect(replayed.view(0).flights).toBe(level.par);
  expect(missionOf(replayed.options.level)?.level).toBe(level);
  expect(idleElements(level, solved, 100_000)).toEqual([]);
  expect(check(smuggler, { options: { level }, games: 3 }).failures).toEqual([]);
});

test('the campaign starts with the riddle, adds one thing at a time, and repeats no puzzle', () => {
  expect(CHAPTERS).toHaveLength(4);
  expect(MISSIONS.length).toBeGreaterThanOrEqual(24);
  expect(MISSIONS[0].level).toMatchObject(CORE);
  const rows = pacingOf(MISSIONS);
  for (const { fresh } of rows.filter(({ number }) => number.startsWith('1-'))) {
    expect(fresh.length).toBeLessThanOrEqual(1);
  }
  expect(rows.flatMap(({ fresh }) => fresh).sort()).toEqual([...MECHANICS].sort());
  expect(rows.flatMap(({ sameAs }) => sameAs)).toEqual([]);
});

test('the riddle with other names, or other rules to the same effect, is flagged as the same puzzle', () => {
  const retold = JSON.parse(
    JSON.stringify(CORE).replaceAll('fox', 'wolf').replaceAll('"hen', '"goat'),
  );
  const counted = CORE.conflicts.map((conflict) => ({ ...conflict, when: 'outnumbers' }));
  const dark = CORE.zones.map((zone) => ({ ...zone, effects: ['dark'] }));
  const levels = [
    levelWith(),
    missionaries(3, 2),
    levelWith(retold),
    levelWith({ conflicts: counted, zones: dark }),
  ];
  const rows = pacingOf(levels.map((level, index) => ({ number: 'abcd'[index], level })));
  expect(rows.map(({ sameAs }) => sameAs.join(''))).toEqual(['cd', '', 'ad', 'ac']);
});

test('a mechanic that changes no solution is named', () => {
  const level = levelWith({ beams: [{ zone: 'port' }], cargo: { fox: { quirks: ['hulking'] } } });
  const idle = idleElements(level, solveLevel(level), 1000).map(({ label }) => label);
  expect(idle).toEqual(['The beam on Port', 'The fox\'s "hulking"']);
});

test('hints follow the position, and say when it is lost', () => {
  const { level } = MISSIONS.find(({ id }) => id === 'no-returns');
  const hint = (moves) => {
    const match = new Match(smuggler, { options: { level } });
    match.playTurns(moves);
    const { move, remark } = createBot(smuggler, match.options, 'master').decide(
      match.observe(0),
      new Rng(''),
    );
    return `${remark} ${match.rules.notation.format(move)}`;
  };
  expect(hint(['market:hen*2'])).toBe('4 flights to go. forge:hen');
  expect(hint(['market:gem*2'])).toContain('This can no longer be won');
});

test('stars', () => {
  expect([7, 9, 11, 13].map((flights) => starsFor(flights, 7))).toEqual([3, 2, 2, 1]);
});

test.each([
  [['present'], 7],
  [['outnumbers', 'unguarded', 'minLoad'], 11],
  [['present', 'routeBeam', 'schedule', 'pack'], 13],
  [['snitch'], 9],
])('the generator makes %j in %i flights', (mechanics, length) => {
  const order = { mechanics, length, seed: '1' };
  const { level, exact } = generate(order);
  const [row] = pacingOf([{ number: '', level: levelWith(level) }]);
  expect([exact, row.length, level.par]).toEqual([true, length, length]);
  expect(row.mechanics).toEqual(expect.arrayContaining(mechanics));
  expect(idleElements(level, solveLevel(level), 100_000)).toEqual([]);
  expect(generate(order).level).toEqual(level);
});
