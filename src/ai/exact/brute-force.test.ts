// Small random games, solved by the solver and by trying everything.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { defineGame, Match, Rng } from '../../engine/index.ts';
import { createBot, solveGame } from '../index.ts';
import { countGame } from './solve-game.ts';

const range = (count) => Array.from({ length: count }, (_, at) => at);
const sum = (list) => list.reduce((total, one) => total + one, 0);
const holds = (runs, property) =>
  fc.assert(
    fc.property(fc.nat(), (seed) => property(new Rng(`${seed}`))),
    { seed: 1, numRuns: runs, endOnFailure: true },
  );

/** Every way to choose one number below each of these. */
const choices = (counts) =>
  counts.reduce(
    (ways, count) => ways.flatMap((way) => range(count).map((one) => [...way, one])),
    [[]],
  );

/** Positions with a seat and moves. A move is a list of results, each a position or the first seat's score. */
function randomBoard(rng, { size, seats, chance, loops }) {
  const result = (from) => {
    const first = loops ? 0 : from + 1;
    const ends = first === size || rng.chance(0.3);
    const weight = 1 + rng.int(3);
    return ends ? { weight, score: rng.int(5) / 4 } : { weight, to: first + rng.int(size - first) };
  };
  return range(size).map((from) => ({
    seat: rng.int(seats),
    moves: range(1 + rng.int(3)).map(() =>
      range(chance ? 1 + rng.int(3) : 1).map(() => result(from)),
    ),
  }));
}

function gameOn(board, { seats, chance }) {
  return defineGame({
    id: 'board',
    rules: () => ({
      seats,
      chance,
      setup: () => ({ to: 0, score: null }),
      actors: ({ to }) => [board[to].seat],
      moves: ({ to }, _seat, out) => out.push(...board[to].moves.keys()),
      apply(state, _seat, move, rng) {
        const results = board[state.to].moves[move];
        const { to = 0, score = null } =
          results[chance ? rng.weighted(results.map(({ weight }) => weight)) : 0];
        Object.assign(state, { to, score });
      },
      outcome: ({ score }) =>
        score === null ? undefined : { scores: [score, 1 - score].slice(0, seats), reason: 'end' },
    }),
  });
}

const worthOf = (results, worth) =>
  sum(results.map(({ weight, to, score }) => weight * (score ?? worth(to)))) /
  sum(results.map(({ weight }) => weight));

function minimax(board, at) {
  const worths = board[at].moves.map((results) => worthOf(results, (to) => minimax(board, to)));
  return board[at].seat === 0 ? Math.max(...worths) : Math.min(...worths);
}

/** Tries every fixed choice of moves against every other. Play that never ends scores `endless`. */
function maximin(board, endless) {
  const plans = (seat) =>
    choices(board.map((position) => (position.seat === seat ? position.moves.length : 1)));
  const scoreOf = (first, second) => {
    const worths = board.map(() => endless);
    for (let sweep = 0, change = 1; sweep < 5000 && change > 1e-13; sweep++) {
      change = 0;
      board.forEach(({ moves }, at) => {
        const worth = worthOf(moves[first[at] + second[at]], (to) => worths[to]);
        change = Math.max(change, Math.abs(worth - worths[at]));
        worths[at] = worth;
      });
    }
    return worths[0];
  };
  return Math.max(
    ...plans(0).map((first) => Math.min(...plans(1).map((second) => scoreOf(first, second)))),
  );
}

test.each([
  { seats: 2, chance: false, method: 'alpha-beta' },
  { seats: 1, chance: false, method: 'alpha-beta' },
  { seats: 2, chance: true },
  { seats: 1, chance: true },
])(
  '$seats seats, chance $chance: the value of the game and of each move',
  ({ method, ...kind }) => {
    holds(60, (rng) => {
      const board = randomBoard(rng, { ...kind, size: 8 });
      const answer = solveGame(new Match(gameOn(board, kind)));
      expect(answer).toMatchObject({ exact: true, ...(method && { method }) });
      expect(answer.values[0]).toBeCloseTo(minimax(board, 0), 9);
      expect(answer.candidates).toHaveLength(board[0].moves.length);
      for (const { move, value } of answer.candidates) {
        const worth = worthOf(board[0].moves[move], (to) => minimax(board, to));
        expect(value).toBeCloseTo(board[0].seat === 0 ? worth : 1 - worth, 9);
      }
    });
  },
);

test.each([
  { seats: 2, chance: false },
  { seats: 1, chance: false },
  { seats: 2, chance: true },
  { seats: 1, chance: true },
])('$seats seats, chance $chance, where positions repeat', (kind) => {
  holds(60, (rng) => {
    const board = randomBoard(rng, { ...kind, size: 5, loops: true });
    const answer = solveGame(new Match(gameOn(board, kind)));
    expect(answer.exact).toBe(true);
    expect(answer.values[0]).toBeCloseTo(maximin(board, kind.seats === 2 ? 0.5 : 0), 5);
  });
});

test('a won game lasts as long as the loser can make it, and its line ends with that score', () => {
  holds(80, (rng) => {
    const kind = { seats: 2, chance: false };
    const board = randomBoard(rng, { ...kind, size: 9 });
    const lengthFrom = (at) => {
      const value = minimax(board, at);
      const best = board[at].moves.filter(
        (results) => worthOf(results, (to) => minimax(board, to)) === value,
      );
      const lengths = best.map(([{ to }]) => 1 + (to === undefined ? 0 : lengthFrom(to)));
      return value > 0.5 === (board[at].seat === 0) ? Math.min(...lengths) : Math.max(...lengths);
    };
    const match = new Match(gameOn(board, kind));
    const { values, length, moves } = solveGame(match);
    if (values[0] !== 0.5) expect(length).toBe(lengthFrom(0));
    match.playTurns(moves);
    expect(match.outcome.scores).toEqual(values);
  });
});

test('the bounds hold at every limit of states, and nothing unproven is called exact', () => {
  holds(60, (rng) => {
    const kind = { seats: 2, chance: rng.chance(0.5) };
    const board = randomBoard(rng, { ...kind, size: 10 });
    const truth = minimax(board, 0);
    const { bounds, exact, values } = solveGame(new Match(gameOn(board, kind)), {
      maxStates: 1 + rng.int(7),
    });
    expect(bounds[0].low).toBeLessThanOrEqual(truth + 1e-9);
    expect(bounds[0].high).toBeGreaterThanOrEqual(truth - 1e-9);
    if (exact) expect(values[0]).toBeCloseTo(truth, 5);
  });
});

test('the count of games', () => {
  holds(40, (rng) => {
    const kind = { seats: 2, chance: false };
    const board = randomBoard(rng, { ...kind, size: 8 });
    const gamesFrom = (at) =>
      sum(board[at].moves.map(([{ to }]) => (to === undefined ? 1 : gamesFrom(to))));
    expect(countGame(new Match(gameOn(board, kind))).games).toBe(gamesFrom(0));
  });
});

test('a best response to random play', () => {
  holds(40, (rng) => {
    const kind = { seats: 2, chance: rng.chance(0.5) };
    const board = randomBoard(rng, { ...kind, size: 7 });
    const game = gameOn(board, kind);
    const against = (seat, at) => {
      const worths = board[at].moves.map((results) => worthOf(results, (to) => against(seat, to)));
      if (board[at].seat !== seat) return sum(worths) / worths.length;
      return seat === 0 ? Math.max(...worths) : Math.min(...worths);
    };
    const { values, exact } = solveGame(new Match(game), {
      against: createBot(game, {}, 'random'),
    });
    expect(exact).toBe(true);
    expect(values[0]).toBeCloseTo(against(0, 0), 9);
    expect(values[1]).toBeCloseTo(1 - against(1, 0), 9);
  });
});

/**
 * Each seat is dealt a card, and the two may go together. The seats make three moves in turn, some
 * of them unseen, and after the first a die is rolled that the second seat alone sees.
 */
function randomBluff(rng) {
  const deals = range(4).map(() => 1 + rng.int(3));
  const isSeen = [rng.chance(0.6), rng.chance(0.6), true];
  const scores = range(64).map(() => rng.int(5) / 4);
  const scoreOf = ({ cards, die, moves }) =>
    scores[parseInt([...cards, die, ...moves].join(''), 2)];
  const dealt = (deal) => ({ cards: [deal >> 1, deal & 1], die: 0, moves: [] });
  const view = ({ cards, die, moves }, seat) => ({
    card: cards[seat] ?? null,
    die: seat === 1 ? die : null,
    moves: moves.map((move, at) => (isSeen[at] || at % 2 === seat ? move : null)),
  });
  const game = defineGame({
    id: 'bluff',
    rules: () => ({
      seats: 2,
      chance: true,
      setup: (rng) => dealt(rng.weighted(deals)),
      actors: ({ moves }) => [moves.length % 2],
      moves: (_state, _seat, out) => out.push(0, 1),
      apply(state, _seat, move, rng) {
        if (state.moves.push(move) === 1) state.die = Number(rng.chance(0.25));
      },
      outcome: (state) =>
        state.moves.length < 3
          ? undefined
          : { scores: [scoreOf(state), 1 - scoreOf(state)], reason: 'end' },
      view,
      hidden: {
        audience: ({ moves }, seat) => (isSeen[moves.length] ? 'all' : [seat]),
        sample: () => expect.unreachable('all deals can be listed'),
      },
    }),
  });
  /** The first seat's score, where `oddsOfOne(seat, sight)` is how often a seat plays 1. */
  const play = (oddsOfOne) => {
    const from = (state) => {
      if (state.moves.length === 3) return scoreOf(state);
      const seat = state.moves.length % 2;
      const one = oddsOfOne(seat, JSON.stringify(view(state, seat)));
      const after = (move) => {
        const next = { ...state, moves: [...state.moves, move] };
        return next.moves.length > 1
          ? from(next)
          : 0.75 * from(next) + 0.25 * from({ ...next, die: 1 });
      };
      return (one > 0 ? one * after(1) : 0) + (one < 1 ? (1 - one) * after(0) : 0);
    };
    return sum(deals.map((weight, deal) => weight * from(dealt(deal)))) / sum(deals);
  };
  return { game, play };
}

test('with secrets, no fixed plan beats the strategy by more than its exploitability says', () => {
  holds(12, (rng) => {
    const { game, play } = randomBluff(rng);
    const { values, exact, exploitability, strategy, method } = solveGame(new Match(game));
    const solved = new Map(
      strategy.map(({ view, moves }) => [
        JSON.stringify(view),
        moves.find(({ move }) => move === '1').probability,
      ]),
    );
    const [high, low] = [0, 1].map((own) => {
      const sights = strategy
        .filter(({ seat }) => seat === own)
        .map(({ view }) => JSON.stringify(view));
      const scores = choices(sights.map(() => 2)).map((plan) =>
        play((seat, sight) => (seat === own ? plan[sights.indexOf(sight)] : solved.get(sight))),
      );
      return own === 0 ? Math.max(...scores) : Math.min(...scores);
    });
    expect({ method, exact }).toEqual({ method: 'cfr', exact: true });
    expect(high - low).toBeLessThan(0.0005);
    expect(exploitability).toBeCloseTo((high - low) / 2, 8);
    expect(values[0]).toBeCloseTo((high + low) / 2, 3);
  });
});
