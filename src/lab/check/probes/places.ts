// A state as its author thinks of it: places such as `deck`, `hands.1` and `players.0.gold`.
import { cloneData, isList, isRecord, sameData } from '../../../engine/json.ts';
import type { Seat } from '../../../engine/rules.ts';
import { isObject, valueAt, type Path } from '../plain-data.ts';

/** An object with more members is one place, such as a board that is keyed by its cells. */
const MOST_MEMBERS = 40;

export interface Place {
  readonly name: string;
  readonly path: Path;
  /** For a place in a list that has an entry for each seat. */
  readonly owner: Seat | undefined;
}

/** The places of these states. A list is one place, unless it always has an entry for each seat. */
export function placesOf(states: readonly unknown[], seats: number): Place[] {
  const visit = (values: readonly unknown[], path: Path, owner: Seat | undefined): Place[] => {
    const into = (key: string, whose: Seat | undefined) =>
      visit(
        values.map((value) => valueAt(value, [key])),
        [...path, key],
        whose,
      );
    if (owner === undefined && values.every((value) => isList(value) && value.length === seats)) {
      return Array.from({ length: seats }, (_, seat) => into(`${seat}`, seat)).flat();
    }
    const keys = new Set(values.filter(isRecord).flatMap(Object.keys));
    if (keys.size > 0 && (keys.size <= MOST_MEMBERS || path.length === 0)) {
      return [...keys].flatMap((key) => into(key, owner));
    }
    return [{ name: path.join('.') || 'the state', path, owner }];
  };
  return visit(states, [], undefined);
}

export function differingPlaces(places: readonly Place[], one: unknown, other: unknown): Place[] {
  return places.filter(({ path }) => !sameData(valueAt(one, path), valueAt(other, path)));
}

/** A copy of a state, with another value in one place. */
export function withValue(state: unknown, { path }: Place, value: unknown): unknown {
  if (path.length === 0) return cloneData(value);
  const copy = cloneData(state);
  const holder = valueAt(copy, path.slice(0, -1));
  if (isObject(holder)) Reflect.set(holder, path[path.length - 1], cloneData(value));
  return copy;
}

/** The numbers, texts and truth values anywhere in a value. */
export function leavesOf(value: unknown): unknown[] {
  if (isObject(value)) return Object.values(value).flatMap(leavesOf);
  return value === undefined || value === null ? [] : [value];
}

/** What is left of `items` when one is taken away for each of `taken`. */
export function without<T>(items: readonly T[], taken: readonly T[]): T[] {
  const owed = new Map<T, number>();
  for (const item of taken) owed.set(item, (owed.get(item) ?? 0) + 1);
  return items.filter((item) => {
    const count = owed.get(item) ?? 0;
    owed.set(item, count - 1);
    return count <= 0;
  });
}
