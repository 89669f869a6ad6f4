export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** `Array.isArray`, without its narrowing to `any[]`. */
export function isList(value: unknown): value is unknown[] {
  return Array.isArray(value);
}

/** Deep copy of plain data. On game states it is several times faster than `structuredClone`. */
export function cloneData<T>(value: T): T;
export function cloneData(value: unknown): unknown {
  if (isList(value)) {
    const list = value.slice();
    for (let index = 0; index < list.length; index++) {
      const item = list[index];
      if (typeof item === 'object' && item !== null) list[index] = cloneData(item);
    }
    return list;
  }
  if (!isRecord(value)) return value;
  const record = { ...value };
  for (const key in record) {
    const part = record[key];
    if (typeof part === 'object' && part !== null) record[key] = cloneData(part);
  }
  return record;
}

/** A deep copy that can't be changed, so that its holder can't reach the original. */
export function frozenCopy<T>(value: T): T {
  const copy = cloneData(value);
  freeze(copy);
  return copy;
}

function freeze(value: unknown): void {
  if (typeof value !== 'object' || value === null) return;
  Object.values(value).forEach(freeze);
  Object.freeze(value);
}

/**
 * The path of the first place where two values differ (empty for the values themselves), or
 * `undefined` if they are equal. As in JSON, key order and keys set to `undefined` don't count.
 */
export function firstDifference(left: unknown, right: unknown): string[] | undefined {
  if (left === right) return undefined;
  if (isList(left) && isList(right)) {
    if (left.length !== right.length) return [];
    for (let index = 0; index < left.length; index++) {
      const path = firstDifference(left[index], right[index]);
      if (path) return [String(index), ...path];
    }
    return undefined;
  }
  if (!isPlainRecord(left) || !isPlainRecord(right)) return [];
  for (const key of new Set([...Object.keys(left), ...Object.keys(right)])) {
    const path = firstDifference(left[key], right[key]);
    if (path) return [key, ...path];
  }
  return undefined;
}

export function sameData(left: unknown, right: unknown): boolean {
  return firstDifference(left, right) === undefined;
}

function isPlainRecord(value: unknown): value is Record<string, unknown> {
  return isRecord(value) && Object.prototype.toString.call(value) === '[object Object]';
}
