// Games whose answers are known, under `solve` and its bot.
import { resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createBot, solveGame } from '../src/ai/index.ts';
import { defineGame, Match, resolveOptions, Rng } from '../src/engine/index.ts';
import { answerReport } from '../src/lab/solving/answer-report.ts';
import { workplace } from './commands.ts';
import climb from './games/climb.js';
import lastStanding from './games/last-standing.js';
import { tutorialFiles } from './tutorial.ts';

const load = async (name) => defineGame((await import(`./games/${name}.js`)).default);
const [liarsDice, pig, showdown, ticTacToe] = await Promise.all(
  ['liars-dice', 'pig', 'showdown', 'tic-tac-toe'].map(load),
);

const MARKS = `"${resolve('tests/games/tic-tac-toe.js')}"`;
const { run, json, write } = workplace();

const matchOf = (game, changes = {}) =>
  new Match(game, { options: resolveOptions(game, changes), seed: '1' });
function solved(game, changes?, settings?) {
  const match = matchOf(game, changes);
  const answer = solveGame(match, settings);
  return { ...answer, text: JSON.stringify(answerReport(match, answer)) };
}

/** Pig's value for the player to roll, by plain sweeps over every bank, other bank and pot. */
function pigByHand(goal) {
  const wins = new Float64Array(goal ** 3);
  const at = (own, other, pot) => (own + pot >= goal ? 1 : wins[(own * goal + other) * goal + pot]);
  for (let sweep = 0; sweep < 200; sweep++) {
    for (let place = wins.length - 1; place >= 0; place--) {
      const [own, other, pot] = [
        Math.floor(place / goal ** 2),
        Math.floor(place / goal) % goal,
        place % goal,
      ];
      if (own + pot >= goal) continue;
      const rolls = [2, 3, 4, 5, 6].reduce(
        (sum, die) => sum + at(own, other, pot + die),
        1 - at(other, own, 0),
      );
      wins[place] = Math.max(rolls / 6, pot > 0 ? 1 - at(other, own + pot, 0) : 0);
    }
  }
  return wins[0];
}

describe('the command', () => {
  test('tic-tac-toe is a draw, with 5,478 positions and 255,168 games', () => {
    expect(json(`solve ${MARKS} --count`)).toMatchObject({
      ...{ values: [0.5, 0.5], exact: true, method: 'alpha-beta', length: 9 },
      ...{ positions: 5478, games: 255_168 },
    });
  });

  test('replay verifies the saved line', () => {
    const { candidates } = json(`solve ${MARKS} --moves "0 1" --save line.json --no-check`);
    expect(candidates.filter(({ value }) => value === 1).map(({ move }) => move)).toEqual([
      '3',
      '4',
      '6',
    ]);
    expect(json(`replay line.json --game ${MARKS}`)).toMatchObject({
      moves: 7,
      outcome: { scores: [1, 0] },
    });
  });

  test('the first seat of Kuhn poker loses an eighteenth of a chip', () => {
    write('kuhn.ts', tutorialFiles.get('kuhn-poker/rules.ts'));
    const { values, exploitability, method } = json('solve kuhn.ts --no-check');
    expect(method).toBe('cfr');
    expect(4 * (values[0] - 0.5)).toBeCloseTo(-1 / 18, 4);
    expect(4 * exploitability).toBeLessThan(0.001);
    expect(run('solve kuhn.ts --save line.json').stderr).toContain(
      'there is none with chance, secrets',
    );
  });

  test('a game that is too large gets no value, but its size', () => {
    const { status, stdout } = run('solve xando --max-states 2000 --json');
    const answer = JSON.parse(stdout);
    expect(status).toBe(1);
    expect(answer).toMatchObject({ values: null, exact: false, limit: 'states' });
    expect(answer.size.gamesExponent).toBeGreaterThan(30);
  });

  test('a puzzle keeps its fields', () => {
    expect(json('solve smuggler')).toMatchObject({
      solvable: true,
      length: 7,
      values: [1],
      exact: true,
    });
  });
});

test('Pig to 24 agrees with a calculation by hand', () => {
  const { values, exact, method, text } = solved(pig, { goal: 24 });
  expect({ exact, method }).toEqual({ exact: true, method: 'value-iteration' });
  expect(values[0]).toBeCloseTo(pigByHand(24), 6);
  expect(text).toContain('Roll at pot 2 to 23; hold at pot 24 to 29.');
});

test('a count of turns makes Pig endless, but changes nothing', () => {
  const counting = defineGame({
    ...pig,
    rules(options) {
      const plain = pig.rules(options, 1);
      return {
        ...plain,
        setup: (rng) => ({ ...plain.setup(rng), turns: 0 }),
        apply(state, seat, move, rng) {
          plain.apply(state, seat, move, rng);
          if (state.turn !== seat) state.turns++;
        },
      };
    },
  });
  const { values, exact, limit } = solved(counting, { goal: 10 });
  expect({ exact, limit }).toEqual({ exact: true, limit: null });
  expect(values[0]).toBeCloseTo(pigByHand(10), 6);
});

test("liar's dice has the known number of information sets, and cannot be exploited", () => {
  const { informationSets, exploitability } = solved(liarsDice, { faces: 4 });
  expect(informationSets).toBe(4 * 2 ** 8);
  expect(exploitability).toBeLessThan(0.0005);
});

test('simultaneous moves are mixed, and a view that forgets is named', () => {
  const { values, text } = solved(showdown, { rounds: 2 });
  expect(values[0]).toBeCloseTo(0.5, 4);
  expect(text).toContain('pick evenly among rock, paper and scissors');
  expect(text).toContain('view forgets what the seat once knew');
  expect(solved(showdown, { rounds: 1 }).text).not.toContain('forgets');
});

test('with more than two seats, only the guarantees are claimed', () => {
  const { exact, values, guarantees, text } = solved(lastStanding);
  expect(exact).toBe(false);
  guarantees.forEach((sure, seat) => expect(sure).toBeLessThanOrEqual(values[seat]));
  expect(text).toContain('the game has no one value');
});

test('a sample of deals that a limit cut short gives no figure', () => {
  expect(solved(defineGame(climb), {}, { maxStates: 20_000 })).toMatchObject({
    ...{ exact: false, values: null, limit: 'states' },
    bounds: [0, 1].map(() => ({ low: 0, high: 1 })),
  });
});

test('a limit of memory stops it too', () => {
  expect(solved(pig, { goal: 100 }, { maxMegabytes: 1 })).toMatchObject({
    exact: false,
    values: null,
    limit: 'memory',
  });
});

test.each([
  [ticTacToe, {}],
  [pig, { goal: 12 }],
  [showdown, { rounds: 2 }],
  [liarsDice, { faces: 3 }],
])('nothing can be won from the solver bot: game %#', (game, changes) => {
  const match = matchOf(game, changes);
  const against = (name) => solveGame(match, { against: createBot(game, match.options, name) });
  expect(against('solver').exploitability).toBeLessThan(0.001);
  if (game !== showdown) expect(against('random').exploitability).toBeGreaterThan(0.1);
});

test('search proves tic-tac-toe a draw', () => {
  const match = matchOf(ticTacToe);
  const { candidates } = createBot(ticTacToe, {}, 'mcts:10000').decide(
    match.observe(0),
    new Rng('1'),
  );
  expect(candidates).toHaveLength(9);
  for (const candidate of candidates) expect(candidate).toMatchObject({ value: 0.5, proven: true });
});
