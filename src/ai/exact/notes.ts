// What an answer's figures do and don't claim, in sentences.
import { scoredSeats } from '../../engine/turns.ts';
import type { Finding } from './answer.ts';
import type { Doubt, Model } from './model.ts';

const DOUBTS: Readonly<Record<Doubt, string>> = {
  deal: 'There are too many deals to list, so they were sampled. Any figures are estimates, from a second sample. A pile that stays shuffled in the state multiplies the deals: keep it in order, and draw from it with rng.pick.',
  chance:
    'Some moves have too many outcomes to list, so they were sampled. The figures are estimates, and the bounds do not allow for that.',
  fraction:
    'A fraction is drawn with rng.float, and only 120 of its values were tried. The figures are estimates, and the bounds do not allow for that. Draw with rng.int, chance, pick, weighted or shuffle for a proof.',
  bot: 'The bot draws too many random numbers to list, so its moves were sampled.',
};

/** Whether the solver saw the whole game as it is. */
export function sawAll({ rules, doubts }: Model): boolean {
  return doubts.size === 0 && !rules.isLegal;
}

export function modelNotes({ rules, doubts, hasOverlap }: Model): string[] {
  const notes = [...doubts].map((doubt) => DOUBTS[doubt]);
  if (rules.isLegal) {
    notes.push(
      'These rules judge moves with isLegal, so moves may list only some. The answer holds for the listed ones alone.',
    );
  }
  if (rules.unscored?.length) notes.push('Unscored seats move at random.');
  if (hasOverlap && !rules.hidden) {
    notes.push(
      'Several seats may act at once, but the rules declare no secrets. So they move one after another, and each sees what the others did.',
    );
  }
  return notes;
}

export function methodNotes({ rules }: Model, { method, values, bounds }: Finding): string[] {
  if (bounds) return [];
  const seats = scoredSeats(rules).length;
  const why = seats > 2 ? `With ${seats} seats` : 'The scores do not sum to a constant, so';
  const none = `${why} the game has no one value: what a seat gets depends on whom the others choose to help.`;
  if (method === 'cfr') {
    return [
      `${none} CFR is not sure to settle here. Its exploitability says how much a seat could gain by changing alone. Two that change together may gain more, and other equilibria may score differently.`,
    ];
  }
  const equilibrium = values
    ? 'The values are those of one equilibrium, in which each seat plays for its own score and picks evenly among equal moves. Others may score differently.'
    : 'No equilibrium was found.';
  return [
    `${none} ${equilibrium} The guarantees are proven: each seat can get that much against all the others.`,
  ];
}
