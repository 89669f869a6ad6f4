import { describeFields, type Field } from '../../engine/fields.ts';
import { resolveOptions, type Game } from '../../engine/index.ts';
import { scoredSeats } from '../../engine/turns.ts';

const MOST_VALUES = 16;

function valuesOf(field: Field): readonly unknown[] {
  if (field.kind === 'boolean') return [true, false];
  if (field.kind === 'choice') return field.choices.slice(0, MOST_VALUES);
  if (field.kind !== 'number' || !field.integer) return [];
  const { min = 1, max = Infinity } = field;
  return Array.from({ length: Math.min(MOST_VALUES, max - min + 1) }, (_, step) => min + step);
}

/** The numbers of players that some top-level option gives, in rising order. */
export function seatCounts(game: Game): number[] {
  const fields = describeFields(game.options, resolveOptions(game)).filter(
    ({ groups }) => groups.length === 0,
  );
  const seatsWith = (changes: Record<string, unknown>) => {
    try {
      return [scoredSeats(game.rules(resolveOptions(game, changes), game.rulesVersion)).length];
    } catch {
      // Rules may refuse a value that their schema allows.
      return [];
    }
  };
  const usual = seatsWith({});
  const counts = fields.flatMap((field) => {
    const [values, seatsAt] = [
      valuesOf(field),
      (value: unknown) => seatsWith({ [field.path]: value }),
    ];
    // Most options have nothing to do with seats, and their ends show that.
    const matters =
      field.kind !== 'number' ||
      [values.at(0), values.at(-1)].some((value) => seatsAt(value)[0] !== usual[0]);
    return matters ? values.flatMap(seatsAt) : [];
  });
  return [...new Set([...usual, ...counts])].sort((a, b) => a - b);
}
