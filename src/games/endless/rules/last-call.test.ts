import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createBot } from '../../../ai/index.ts';
import { fromMatchFile, Match, parseMatchFile, Rng } from '../../../engine/index.ts';
import endless from './index.ts';
import { isLine, isMark, notation } from './move.ts';

const scores = (match) => match.view(0).players.map(({ claimed }) => claimed.length);
const claimOf = (match, seat) => match.moves(seat).find(isLine);

/** At 24 all, X makes a winning line and then O does. The position was reached by filling each board. */
function bothHaveWon() {
  const file = parseMatchFile(readFileSync('tests/games/endless-24-all.json', 'utf8'), 'match');
  const options = { ...file.options, spareTile: false, lastCall: true };
  const match = fromMatchFile(endless, { ...file, rulesVersion: 2, options });
  match.playTurns(['0:-5,0']);
  match.play(1, createBot(endless, options, 'hard').decide(match.observe(1), new Rng('a')).move);
  return match;
}

describe('at 24 all, when the later winning line is claimed first', () => {
  function held() {
    const match = bothHaveWon();
    match.play(1, claimOf(match, 1));
    return match;
  }

  test('the claim waits, and the earlier line wins if it is claimed', () => {
    const match = held();
    expect([match.outcome, scores(match)]).toEqual([undefined, [24, 24]]);
    expect(match.moves(1).map(notation.format)).toEqual(['wait']);
    expect(match.playText(1, '-1,0..1,0').reason).toContain('last call');
    match.play(0, claimOf(match, 0));
    expect([match.outcome.scores, scores(match)]).toEqual([
      [1, 0],
      [25, 24],
    ]);
    expect(match.view(0).held).toBeNull();
  });

  test.each([
    ['a mark', (match) => match.moves(0).find(isMark)],
    ['a false claim', () => notation.parse('-4,0..4,0')],
  ])('%s ends the last call, and the waiting claim wins', (_, moveIn) => {
    const match = held();
    expect(match.playText(0, 'wait').ok).toBe(false);
    match.play(0, moveIn(match));
    expect([match.outcome.scores, scores(match)]).toEqual([
      [0, 1],
      [24, 25],
    ]);
  });
});

test('the earlier line never waits', () => {
  const match = bothHaveWon();
  match.play(0, claimOf(match, 0));
  expect(match.outcome.scores).toEqual([1, 0]);
});

describe('on a small board', () => {
  const after = (moves, options) => {
    const match = new Match(endless, { options });
    match.playTurns(moves.split(' '));
    return match;
  };
  const BOTH = '0:-1,0 1:-1,-1 0:0,0 1:0,-1 0:1,0 1:1,-1';

  test('sudden death has a last call, but not for a player who claimed falsely', () => {
    const sudden = { mode: 'sudden' };
    expect(after(`${BOTH} 1:-1,-1..1,-1 0:-1,0..1,0`, sudden).outcome.scores).toEqual([1, 0]);
    expect(after(`${BOTH} 0:-1,1..1,1 1:-1,-1..1,-1`, sudden).outcome.scores).toEqual([0, 1]);
  });

  test('the last call takes the turn from a claimant who was to open a ring', () => {
    const moves = [
      '0:-1,0 1:1,1 0:0,-1 1:-1,-1 0:1,0 1:-1,1 0:1,-1 1:0,0 1:-1,-1..1,1 0:-2,1 0:-2,1..0,-1',
      '1:2,0 0:2,-1 0:0,-1..2,-1 1:1,-2 0:-2,2 1:2,1 0:-2,-2 1:0,-2 0:-1,-2 0:-1,-2..1,0',
      '1:0,2 1:0,2..2,0 0:2,-2 1:-2,-1 0:2,2 1:-1,2 0:-2,0 1:0,1',
    ].join(' ');
    expect(after(moves, { target: 4 }).view(0).turn).toBe(1);
    const match = after(`${moves} 1:-1,1..1,1 1:0,1..2,1`, { target: 4 });
    expect([match.view(0).turn, match.nextActor]).toEqual([0, 0]);
    expect(match.playText(1, '3,3').reason).toBe('It is not your turn.');
  });
});
