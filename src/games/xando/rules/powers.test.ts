import { describe, expect, test } from 'vitest';
import { Match, resolveOptions } from '../../../engine/index.ts';
import { boardOf, cellFrom, LINE_IN, NINE, spotOf } from './grid.ts';
import xando from './index.ts';
import { cellName } from './move.ts';
import { ANYWHERE, holds } from './state.ts';

const cellsOf = (names) =>
  names.match(/\S+/g)?.map((name) => cellFrom('abcdefghi'.indexOf(name[0]), name[1] - 1)) ?? [];

/** A match that starts from these marks, with X to play anywhere. */
function position(decks, x, o, changes = {}) {
  const rules = (options) => {
    const real = xando.rules(options, xando.rulesVersion);
    const setup = () => {
      const state = real.setup();
      [x, o].forEach((names, seat) => {
        const player = state.players[seat];
        for (const cell of cellsOf(names)) {
          player.marks[boardOf(cell)] |= 1 << spotOf(cell);
          state.empty[boardOf(cell)] &= ~(1 << spotOf(cell));
        }
        for (const board of NINE.filter((one) => LINE_IN[player.marks[one]])) {
          player.won |= 1 << board;
          state.empty[board] = 0;
        }
      });
      for (const board of NINE) state.closed |= Number(state.empty[board] === 0) << board;
      return state;
    };
    return { ...real, setup };
  };
  const match = new Match(
    { ...xando, rules },
    { options: resolveOptions(xando, { decks, ...changes }) },
  );
  return {
    match,
    play(moves) {
      match.playTurns(moves.split(' '));
      return match.view(0);
    },
    refusal: (move) => match.playText(match.nextActor, move).reason,
    marks: (seat) =>
      Array.from({ length: 81 }, (_, cell) => cell)
        .filter((cell) => holds(match.view(0).players[seat], cell))
        .map(cellName)
        .sort()
        .join(' '),
  };
}

describe('marks and endings', () => {
  test('a mark belongs to its player, and sends the opponent to the matching board', () => {
    const game = position('damage,tempo', '', '');
    expect(game.play('c1')).toMatchObject({ turn: 1, sentTo: 2 });
    expect(game.refusal('e5')).toBe('You were sent to the top right board.');
    game.play('g1');
    expect([game.marks(0), game.marks(1), game.refusal('c1')]).toEqual([
      'c1',
      'g1',
      'c1 is already marked.',
    ]);
  });

  test('a won board deals 4, and being sent to it gives a free choice', () => {
    const game = position('damage,tempo', 'd5 f5', '');
    expect(game.play('e5')).toMatchObject({
      sentTo: ANYWHERE,
      players: [{ health: 16, won: 16 }, { health: 12 }],
    });
    expect([game.match.moves(1).filter((move) => move < 81).length, game.refusal('d4')]).toEqual([
      72,
      'The centre board is closed.',
    ]);
  });

  test('a full board counts for nobody', () => {
    const state = position('damage,tempo', 'a1 c1 a2 b3', 'b1 b2 c2 a3').play('c3');
    expect(state).toMatchObject({
      closed: 1,
      players: [
        { won: 0, health: 16 },
        { won: 0, health: 16 },
      ],
    });
  });

  test.each([
    ['ko', 'a1 b1 c1 d1 e1 f1 g1 h1', 16],
    ['ko', 'a1 b1 c1 d1 e1 f1 g1 h1', 4],
    ['tko', 'g1 h1', 4],
  ])('%s, with %s and health %i', (reason, marks, health) => {
    const game = position('damage,tempo', marks, '', { health });
    game.play('i1');
    expect(game.match.outcome).toEqual({ scores: [1, 0], reason });
  });

  test.each([
    ['i9', { scores: [0.5, 0.5], reason: 'draw' }],
    ['i9+haymaker', { scores: [1, 0], reason: 'health' }],
  ])('with no cell left after %s, health decides', (move, outcome) => {
    const drawn = (spots) =>
      NINE.flatMap((board) => spots.map((spot) => cellName(board * 9 + spot))).join(' ');
    const game = position(
      'damage,tempo',
      drawn([0, 2, 3, 7, 8]).replace('i9', ''),
      drawn([1, 4, 5, 6]),
    );
    game.play(move);
    expect(game.match.outcome).toEqual(outcome);
  });
});

describe('damage', () => {
  test('Haymaker deals 1 and keeps the opponent here, only instead of a gift, and twice', () => {
    const game = position('damage,tempo', '', 'g1 h1 g7 h7');
    expect(game.refusal('b1+haymaker')).toContain('would hand your opponent a board');
    expect(game.play('c1+haymaker')).toMatchObject({ sentTo: 0, players: [{}, { health: 15 }] });
    game.play('b2 f6+haymaker d4');
    expect(game.refusal('c3+haymaker')).toBe('Haymaker has no uses left.');
    expect(game.refusal('c3+ward')).toBe('Ward is not in your deck.');
  });

  test('Riposte deals 1 and sends to the weakest board, only with a block', () => {
    const game = position('damage,tempo', '', 'a1 b1');
    expect(game.refusal('c2+riposte')).toBe('Riposte needs a mark that blocks two in a row.');
    expect(game.play('c1+riposte')).toMatchObject({ sentTo: 1, players: [{}, { health: 15 }] });
  });

  test('Bounty adds 1 to its board, for its owner alone', () => {
    expect(position('damage,tempo', 'a1', '').play('b1+bounty d1 c1').players[1].health).toBe(11);
    expect(position('damage,tempo', 'b1', 'b2 c2').play('a1+bounty a2').players[0].health).toBe(12);
  });
});

describe('board', () => {
  test('Blast removes the marks beside it, but not diagonal ones or those on other boards', () => {
    const game = position('board,tempo', 'c3', 'c1 b2 b1 d2');
    game.play('c2+blast');
    expect([game.marks(0), game.marks(1)]).toEqual(['c2 c3', 'b1 d2']);
  });

  test('Snipe removes the opposite mark, unless its board is closed', () => {
    const game = position('board,tempo', '', 'h9 a7 b7 c7');
    expect(game.refusal('i3+snipe')).toBe('Snipe would do nothing on i3.');
    game.play('b1+snipe');
    expect(game.marks(1)).toBe('a7 b7 c7');
  });

  test('Magnet pulls marks from lost boards only, and never into a line', () => {
    const game = position('board,tempo', 'a5 i5 e1 e9', 'a4 b4 c4 g4 h4 i4 d2 e2 f2');
    game.play('e5+magnet');
    expect(game.marks(0)).toBe('a5 e4 e5 e9 f5');
  });
});

describe('defence', () => {
  test("Parry removes the opponent's last mark", () => {
    const game = position('tempo,defence', 'g1 h1', '');
    game.play('c1 i1+parry');
    expect([game.marks(0), game.marks(1)]).toEqual(['g1 h1', 'i1']);
  });

  test('Ward cancels one winning mark, which still sends', () => {
    const game = position('defence,tempo', 'b1', 'a2 b2');
    game.play('a1+ward');
    expect(game.refusal('c2+encore')).toBe('A ward would cancel that mark and its power.');
    expect(game.play('c2')).toMatchObject({
      sentTo: 5,
      closed: 0,
      players: [{ health: 16, wards: 0 }, {}],
    });
    expect(game.play('g4 c2').players[1].won).toBe(1);
  });

  test("Disarm cancels the other use of the opponent's last power", () => {
    const game = position('damage,defence', 'a1', 'e4 e1');
    game.play('e5');
    expect(game.refusal('d4+disarm')).toContain('would do nothing');
    expect(game.play('d4 b1+bounty d1+disarm').players[0]).toMatchObject({
      uses: [2, 2, 0],
      played: [0, 0, 1],
    });
  });
});

describe('tempo', () => {
  test("Encore gives a second mark, which can't win or carry a power", () => {
    const game = position('tempo,damage', 'g1 h1', '');
    expect(game.play('c1+encore')).toMatchObject({ turn: 0, sentTo: 2 });
    expect([game.refusal('i1'), game.refusal('h2+encore')]).toEqual(
      Array(2).fill("An extra mark can't win a board or carry a power."),
    );
    expect(game.play('h2')).toMatchObject({ turn: 1, sentTo: 4, extraTurn: false });
  });

  test('Anchor brings its player back once', () => {
    const game = position('tempo,damage', 'a1', '');
    expect(game.play('b1+anchor f3').sentTo).toBe(0);
    expect(game.play('a2 c6').sentTo).toBe(8);
  });

  test('Detour sends the opponent to their weakest board, in place of one that they could win', () => {
    const game = position('tempo,damage', '', 'g1 h1 a2 d1');
    expect(game.refusal('e5+detour')).toContain('needs a mark that would hand');
    expect(game.play('f4+detour').sentTo).toBe(3);
  });
});

test('a designer invents a power without code', () => {
  const zap = {
    name: 'Zap',
    text: '',
    uses: 1,
    when: 'always',
    effects: [
      { type: 'remove', marks: 'neighbours' },
      { type: 'damage', amount: 2 },
    ],
  };
  const game = position('board,tempo', '', 'd1 a4 d4', {
    'powers.zap': JSON.stringify(zap),
    'library.board.powers': 'zap',
  });
  expect([game.play('a1+zap').players[1].health, game.marks(1)]).toEqual([14, 'd4']);
  expect(() => resolveOptions(xando, { decks: 'damage,magic' })).toThrow(
    'no deck "magic". Valid ones: damage, board, defence, tempo',
  );
});

describe('the free power', () => {
  const usesAfter = (moves, settings = {}) => {
    const options = resolveOptions(xando, { decks: 'tempo,tempo', ...settings.changes });
    const match = new Match(xando, { options, rulesVersion: settings.rulesVersion });
    match.playTurns(moves.split(' '));
    return match.view(0).players.map(({ uses }) => uses[0]);
  };
  const FIRST = 'e4+encore e1 f2+encore i6';

  test('is O’s first, and no other', () => {
    expect(usesAfter(FIRST)).toEqual([1, 2]);
    expect(usesAfter(`${FIRST} h8 e5+encore`)).toEqual([1, 1]);
  });

  test('is not in version 1 of the rules, and can be turned off', () => {
    expect(usesAfter(FIRST, { rulesVersion: 1 })).toEqual([1, 1]);
    expect(usesAfter(FIRST, { changes: { freePower: false } })).toEqual([1, 1]);
  });
});
