// What makes a value something other than a tree of plain JSON data.
import { firstDifference, isList, isRecord } from '../../engine/json.ts';

export type Path = readonly string[];

export const isObject = (value: unknown): value is object =>
  typeof value === 'object' && value !== null;

export const isFlatRecord = (value: unknown) =>
  isRecord(value) && !Object.values(value).some(isObject);

export const atPath = (path: Path) => (path.length > 0 ? `, at ${path.join('.')}` : '');

export function difference(what: string, expected: unknown, actual: unknown): string | undefined {
  const path = firstDifference(expected, actual);
  return path && `${what}${atPath(path)}`;
}

export function valueAt(root: unknown, path: Path): unknown {
  let value = root;
  for (const key of path) value = isObject(value) ? Reflect.get(value, key) : undefined;
  return value;
}

/** A class's prototype has one more link in its chain than `Object`'s or `Array`'s. */
export function isPlain(value: object): boolean {
  let links = 0;
  for (let link = Reflect.getPrototypeOf(value); link; link = Reflect.getPrototypeOf(link)) links++;
  return links <= (isList(value) ? 2 : 1);
}

/** Says which part of a value would not come back from JSON as it was, and what to do. */
export function lostInJson(what: string, root: unknown): string | undefined {
  const path: string[] = [];
  const holders: unknown[] = [];
  const oddity = (value: unknown): string | undefined => {
    if (!isObject(value)) return oddScalar(value);
    if (!isPlain(value)) {
      return `a ${value.constructor.name}. Use plain objects and arrays, with functions in place of methods`;
    }
    if (holders.includes(value)) return 'an object that holds it. Keep an index or an id there';
    holders.push(value);
    for (const key of isList(value) ? value.keys() : Object.keys(value)) {
      path.push(`${key}`);
      const member = Reflect.getOwnPropertyDescriptor(value, key);
      if (member?.get) return 'a getter. Write a function that works it out from the state';
      const isLeftOut = member?.value === undefined && !isList(value);
      const found = isLeftOut ? undefined : oddity(member?.value);
      if (found) return found;
      path.pop();
    }
    holders.pop();
    return undefined;
  };
  const found = oddity(root);
  return found && `${what} changes when stored as JSON${atPath(path)}, which is ${found}`;
}

function oddScalar(value: unknown): string | undefined {
  if (value === undefined) return 'undefined. Use null for what is empty';
  if (typeof value === 'number') {
    return Number.isFinite(value) ? undefined : `${value}. Use a finite number, or null`;
  }
  if (typeof value === 'function') return 'a function. Keep its name, and look it up in the rules';
  const isOdd = typeof value === 'bigint' || typeof value === 'symbol';
  return isOdd ? `a ${typeof value}. Use a number or text` : undefined;
}

/** Each pair of places in a value that hold one and the same object. */
export function sharedPlaces(root: unknown): [Path, Path][] {
  const first = new Map<object, Path>();
  const pairs: [Path, Path][] = [];
  const visit = (value: object, path: Path) => {
    const earlier = first.get(value);
    if (earlier) return void pairs.push([earlier, path]);
    first.set(value, path);
    for (const [key, member] of Object.entries(value)) {
      if (isObject(member)) visit(member, [...path, key]);
    }
  };
  if (isObject(root)) visit(root, []);
  return pairs;
}
