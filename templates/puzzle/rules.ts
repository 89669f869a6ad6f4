// Pressing a lamp switches it and its four neighbours. Put them all out before the presses run out.
import { defineGame } from 'playbench';
import { z } from 'zod';

export interface State {
  /** By row, then column. */
  lamps: boolean[][];
  pressesLeft: number;
}

/** A lamp, counted along the rows from the top left. */
export type Move = number;

// Listing levels is enough for a campaign: a level page, locks, stars and Next.
const levels = [
  { id: 'cross', title: 'Cross', options: { rows: ['.#.', '###', '.#.'], presses: 1 } },
  { id: 'corners', title: 'Corners', options: { rows: ['##.', '#.#', '.##'], presses: 2 } },
  { id: 'diagonal', title: 'Diagonal', options: { rows: ['#..', '.#.', '..#'], presses: 3 } },
  { id: 'frame', title: 'Frame', options: { rows: ['#..#', '#..#', '#..#', '#..#'], presses: 6 } },
];

const options = z.strictObject({
  rows: z
    .array(z.string().regex(/^[.#]{1,6}$/, 'use up to six of # for lit and . for dark'))
    .min(1)
    .max(6)
    .refine(
      (rows) => rows.every((row) => row.length === rows[0].length),
      'make the rows equally long',
    )
    .default(levels[0].options.rows)
    .meta({ advanced: true }),
  presses: z.int().min(1).max(30).default(levels[0].options.presses),
});

const SWITCHED = [
  [0, 0],
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

export default defineGame({
  id: 'my-game',
  title: 'My Game',
  options,
  levels,
  rules: ({ rows, presses }) => ({
    seats: 1,
    setup: (): State => ({
      lamps: rows.map((row) => [...row].map((lamp) => lamp === '#')),
      pressesLeft: presses,
    }),
    actors: () => [0],
    moves(_state, _seat, out: Move[]) {
      for (let lamp = 0; lamp < rows.length * rows[0].length; lamp++) out.push(lamp);
    },
    // Change the state in place. The engine makes the copies that undo and the solver need.
    apply(state, _seat, lamp) {
      state.pressesLeft--;
      for (const [down, right] of SWITCHED) {
        const row = state.lamps[Math.floor(lamp / rows[0].length) + down];
        const column = (lamp % rows[0].length) + right;
        if (row?.[column] !== undefined) row[column] = !row[column];
      }
    },
    outcome({ lamps, pressesLeft }) {
      if (lamps.every((row) => !row.includes(true))) return { scores: [1], reason: 'dark' };
      return pressesLeft === 0 ? { scores: [0], reason: 'presses' } : undefined;
    },
    // This turns on `playbench solve`, and hints that come from the solver.
    puzzle: {},
  }),
});
