import type { Rules } from '../../engine/rules.ts';
import { playsTogether, scoredSeats } from '../../engine/turns.ts';

/** The most by which delay moves a score towards the level one. A sure slow win still beats 98%. */
const PATIENCE = 0.04;
/** The number of moves at which half of that applies. */
const HALF_AT = 20;
/** For a solo player or a team, any score worth having is above this, and a loss below it. */
const BARELY = 0.02;

/** The score above which a seat wants the game over, and below which it wants it to go on. */
export function levelScore(rules: Rules): number {
  return playsTogether(rules) ? BARELY : 1 / scoredSeats(rules).length;
}

/** How far a delay of so many moves takes a score towards the level one. */
export function discountAfter(moves: number): number {
  return (PATIENCE * moves) / (moves + HALF_AT);
}

/** What a delayed score is worth: quick wins and slow losses are better. */
export function utility(score: number, discount: number, level: number): number {
  return score + (level - score) * discount;
}
