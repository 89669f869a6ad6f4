// The best result of a game that says nothing of its own.
import { z } from 'zod';
import type { Game } from '../../engine/index.ts';
import { scoredSeats, winners } from '../../engine/turns.ts';
import { t } from '../language/words.ts';
import type { Result } from '../result.ts';
import { defineStore } from '../storage/store.ts';
import type { Scoring } from './definition.ts';

/** Each figure is the best of any win, so they may come from different matches. */
export interface Win {
  /** The player's own. A real-time game has none. */
  readonly moves?: number;
  readonly seconds: number;
  /** One for winning, one for taking no hint, and one for taking no move back. */
  readonly stars: number;
}

export const winSchema = z.object({
  moves: z.int().min(0).optional(),
  seconds: z.number().min(0),
  stars: z.int().min(1).max(3),
});

function bestOf(one: Win, other: Win): Win {
  const moves = [one.moves, other.moves].filter((count) => count !== undefined);
  return {
    moves: moves.length > 0 ? Math.min(...moves) : undefined,
    seconds: Math.min(one.seconds, other.seconds),
    stars: Math.max(one.stars, other.stars),
  };
}

function isWon(game: Game, { outcome, options, players }: Result): boolean {
  const scored = scoredSeats(game.rules(options, game.rulesVersion));
  // A game for one may grade its player, and anything better than a draw then passes.
  const won =
    scored.length === 1 && outcome.scores[scored[0]] > 0.5 ? scored : winners(outcome, scored);
  return won.some((seat) => !players[seat].bot);
}

export function plainScoring(game: Game): Scoring<Win> {
  return {
    bests: defineStore<Win>({
      name: `${game.id}.campaign-wins`,
      noun: t('{title} result', { title: game.title }),
      version: 1,
      schema: winSchema,
      merge: bestOf,
    }),
    score(result) {
      const { moves, seconds, hints, rewinds = 0 } = result;
      const stars = 1 + Number(hints === 0) + Number(rewinds === 0);
      return isWon(game, result) ? { moves, seconds, stars } : undefined;
    },
  };
}
