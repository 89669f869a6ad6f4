import { expect, test } from 'vitest';
import { Match, perft, Rng } from '../../../engine/index.ts';
import { makePlan, simulate } from '../../../lab/index.ts';
import xando from './index.ts';

const options = { mode: 'classic' };

/** Ultimate Tic-Tac-Toe written the slow and obvious way, on cell names, sharing no code. */
const naive = {
  name: (column, row) => 'abcdefghi'[column] + (row + 1),
  lineOf(at) {
    const three = [0, 1, 2];
    const lines = [
      ...three.map((y) => three.map((x) => at(x, y))),
      ...three.map((x) => three.map((y) => at(x, y))),
      three.map((i) => at(i, i)),
      three.map((i) => at(i, 2 - i)),
    ];
    return lines.find(([a, b, c]) => a !== undefined && a === b && b === c)?.[0];
  },
  owner(moves, column, row) {
    const index = moves.indexOf(this.name(column, row));
    return index < 0 ? undefined : index % 2;
  },
  boardWinner(moves, left, top) {
    return this.lineOf((x, y) => this.owner(moves, left * 3 + x, top * 3 + y));
  },
  winner(moves) {
    return this.lineOf((left, top) => this.boardWinner(moves, left, top));
  },
  cellsOf(moves, left, top) {
    if (this.boardWinner(moves, left, top) !== undefined) return [];
    const cells = [0, 1, 2].flatMap((y) =>
      [0, 1, 2].map((x) => this.name(left * 3 + x, top * 3 + y)),
    );
    return cells.filter((cell) => !moves.includes(cell));
  },
  legal(moves) {
    if (this.winner(moves) !== undefined) return [];
    const last = moves.at(-1);
    const sent = last
      ? this.cellsOf(moves, 'abcdefghi'.indexOf(last[0]) % 3, (last[1] - 1) % 3)
      : [];
    return sent.length > 0
      ? sent
      : [0, 1, 2].flatMap((top) => [0, 1, 2].flatMap((left) => this.cellsOf(moves, left, top)));
  },
  perft(moves, depth) {
    if (depth === 0) return 1;
    return this.legal(moves).reduce(
      (sum, move) => sum + this.perft([...moves, move], depth - 1),
      0,
    );
  },
};

test.each(
  [81, 720, 6336, 55080, 473256, 4020960, 33782544].map((nodes, index) => [index + 1, nodes]),
)('perft %i is %i', (depth, nodes) => {
  const match = new Match(xando, { options });
  expect(perft(match.rules, match.copyState(), depth)).toBe(nodes);
});

test('moves, late perft and outcomes agree with the naive rules', () => {
  const rng = new Rng('naive');
  for (let game = 0; game < 40; game++) {
    const match = new Match(xando, { options });
    while (!match.outcome) {
      const moves = match.moves(match.nextActor).map(match.rules.notation.format);
      expect(moves.toSorted()).toEqual(naive.legal(match.turns).toSorted());
      match.playText(match.nextActor, rng.pick(moves));
    }
    const winner = naive.winner(match.turns);
    expect(naive.legal(match.turns)).toEqual([]);
    expect(match.outcome).toEqual(
      winner === undefined
        ? { scores: [0.5, 0.5], reason: 'draw' }
        : { scores: [1 - winner, winner], reason: 'ko' },
    );
    match.jump(match.length - 2 - rng.int(10));
    expect(perft(match.rules, match.copyState(), 3)).toBe(naive.perft(match.turns, 3));
  }
});

test('in random games X wins 41.2%, O 36.6%, and 22.2% are drawn', async () => {
  const games = 20_000;
  const { result } = await simulate(
    xando,
    makePlan(xando, { games, options, bots: ['random'], seed: 'classic' }),
  );
  const counts = [result.seats[0].wins, result.seats[1].wins, result.draws];
  [0.412, 0.366, 0.222].forEach((expected, index) => {
    expect(Math.abs(counts[index] / games - expected)).toBeLessThan(
      3 * Math.sqrt((expected * (1 - expected)) / games),
    );
  });
});
