import { describeFields } from '../../engine/fields.ts';
import { resolveOptions, type Game } from '../../engine/index.ts';
import { scoredSeats } from '../../engine/turns.ts';
import { seatChanges } from '../../lab/seat-changes.ts';

/** The numbers of players that some top-level option gives, in rising order. */
export function seatCounts(game: Game): number[] {
  const seatsWith = (changes: Record<string, unknown>) => {
    try {
      return scoredSeats(game.rules(resolveOptions(game, changes), game.rulesVersion)).length;
    } catch {
      // Rules may refuse a value that their schema allows.
      return undefined;
    }
  };
  const usual = seatsWith({});
  const fields = describeFields(game.options, resolveOptions(game));
  const others = seatChanges(fields, usual, ({ path }, value) => seatsWith({ [path]: value }));
  return [usual ?? [], others.map(([seats]) => seats)].flat().sort((a, b) => a - b);
}
