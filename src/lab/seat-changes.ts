// Finds the numbers of players that a game is for, by trying its options.
import type { Changes } from '../engine/changes.ts';
import type { Field } from '../engine/fields.ts';

const MOST_VALUES = 16;

/** The number of players with this value of an option. Nothing, if it is refused or not wanted. */
export type SeatsWith = (field: Field, value: unknown) => number | undefined;

function valuesOf(field: Field): readonly unknown[] {
  if (field.kind === 'boolean') return [true, false];
  if (field.kind === 'choice') return field.choices.slice(0, MOST_VALUES);
  if (field.kind !== 'number' || !field.integer) return [];
  const { min = 1, max = Infinity } = field;
  return Array.from({ length: Math.min(MOST_VALUES, max - min + 1) }, (_, step) => min + step);
}

/** Each number but the usual one, in rising order, with the change of a top-level option that gives it. */
export function seatChanges(
  fields: readonly Field[],
  usual: number | undefined,
  seatsWith: SeatsWith,
) {
  const found = new Map<number, Changes>();
  for (const field of fields.filter(({ groups }) => groups.length === 0)) {
    const values = valuesOf(field);
    const isUsual = (value: unknown) => seatsWith(field, value) === usual;
    // Most numbers have nothing to do with seats, and their ends show that.
    if (field.kind === 'number' && [...values.slice(0, 1), ...values.slice(-1)].every(isUsual))
      continue;
    for (const value of values) {
      const seats = seatsWith(field, value);
      if (seats !== undefined && seats !== usual && !found.has(seats))
        found.set(seats, { [field.path]: value });
    }
  }
  return [...found].sort(([a], [b]) => a - b);
}
