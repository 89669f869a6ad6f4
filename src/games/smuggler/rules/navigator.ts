// The bot, which also gives the hints.
import { z } from 'zod';
import { solve } from '../../../ai/index.ts';
import type { Bots } from '../../../engine/index.ts';
import type { Level } from './level.ts';
import type { Move } from './move.ts';
import { copyState, type State } from './state.ts';
import { plural } from './wording.ts';

const settings = z.strictObject({
  guesses: z.number().min(0).max(1).default(0).meta({
    description: 'The share of moves at which it picks any flight that does not lose at once.',
  }),
  maxStates: z.int().min(1).max(2_000_000).default(300_000).meta({
    description: 'How many positions it looks at before it gives up.',
  }),
});

type Settings = z.infer<typeof settings>;

export const bots: Bots<State, Move, State, { level: Level }, Settings> = {
  settings,
  presets: {
    easy: settings.parse({ guesses: 0.9 }),
    normal: settings.parse({ guesses: 0.5 }),
    hard: settings.parse({ guesses: 0.15 }),
    master: settings.parse({}),
  },
  create: ({ guesses, maxStates }, rules) => ({
    decide({ view, moves }, rng) {
      const guess = (iterations: number, remark?: string) => {
        const safe = moves.filter((move) => {
          const next = copyState(view);
          rules.apply(next, 0, move, rng);
          return !next.defeat;
        });
        const move = rng.pick(safe.length > 0 ? safe : moves);
        return { move, iterations, candidates: [], remark };
      };
      if (rng.chance(guesses)) return guess(0);
      const found = solve(rules, copyState(view), { maxStates, survey: false });
      const iterations = found.states ?? 0;
      if (found.solvable === null) return guess(iterations, NO_WAY.unknown);
      if (!found.solvable) return guess(iterations, NO_WAY.lost);
      const [{ move }] = found.moves;
      const remark =
        found.length === 0 ? 'Every slot is full.' : `${plural(found.length, 'flight')} to go.`;
      const candidates = [{ move, visits: iterations, value: 1, proven: true }];
      return { move, iterations, candidates, remark };
    },
  }),
};

/** The remarks that come with a move that is no advice. */
export const NO_WAY = {
  lost: 'This can no longer be won. Rewind to an earlier landing.',
  unknown: 'I cannot tell: there are too many positions to search.',
} as const;
