import type { Lesson } from '../../../ui/index.ts';

/** The lessons bring their own power, so that rebalancing the real ones can't break them. */
const JAB = {
  name: 'Jab',
  text: 'Deal 1 damage.',
  uses: 2,
  when: 'always',
  effects: [{ type: 'damage', amount: 1 }],
};

const BARE_HANDED = {
  health: 16,
  boardDamage: 4,
  powers: { jab: JAB },
  library: {
    bare: { name: 'Bare hands', motto: '', powers: [] },
    damage: { name: 'Practice', motto: '', powers: ['jab'] },
  },
  decks: ['bare', 'bare'],
};

const CENTRE_WON = 'f4 h2 d6 b8 e5'.split(' ');

export const tutorial: readonly Lesson[] = [
  {
    title: 'Your mark sends them',
    changes: BARE_HANDED,
    steps: [
      {
        text: 'You are X. Mark the top right cell of the centre board. That sends O to the top right board.',
        move: 'f4',
        replies: ['h2'],
      },
      {
        text: 'O marked a centre cell, so you must play on the centre board. The lit board is always yours. Take its bottom left cell.',
        move: 'd6',
        replies: ['b8'],
      },
      {
        text: 'O has sent you back again. Make three in a row to win this board.',
        move: 'e5',
      },
    ],
    closing:
      'Winning a board deals 4 damage and closes it. Whoever is sent to a closed board may play anywhere.',
  },
  {
    title: 'The knockout',
    changes: BARE_HANDED,
    opening: [...CENTRE_WON, ...'d2 a4 a2 b4 f2 g4 c2 h4 e2'.split(' ')],
    steps: [
      {
        text: 'O sent you to a closed board, so every open one is lit. Win the left board.',
        move: 'c4',
        replies: ['i2'],
      },
      {
        text: 'You hold two boards in a row, and O has blundered. Win the third.',
        move: 'i4',
      },
    ],
    closing: 'Three boards in a row is a KO. It wins at once, whatever health is left.',
  },
  {
    title: 'Powers',
    changes: { ...BARE_HANDED, health: 6, decks: ['damage', 'bare'] },
    opening: [...CENTRE_WON, 'd2'],
    steps: [
      {
        text: 'A mark can carry a power. Pick your Jab card, then the cell. Before you commit, the health bar shows what it will do.',
        move: 'a4+jab',
        replies: ['a2'],
      },
      {
        text: 'Each power has two uses. O has 1 health left: spend your last Jab on any lit cell.',
        move: 'b5+jab',
        accept: /\+jab$/,
      },
    ],
    closing:
      'No health left is a TKO, the other way to win. In a match, each of you brings a deck of three powers, and O, who moves second, plays the first one free.',
  },
];
