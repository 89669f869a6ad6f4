import { isList, isRecord } from './json.ts';

/** Folds a 32-bit number into a hash. */
export function mix(hash: number, value: number): number {
  const stirred = (Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) + value) | 0;
  const spread = Math.imul(stirred ^ (stirred >>> 13), 0xc2b2ae35);
  return ((spread ^ (spread >>> 16)) + (0x9e3779b9 | 0)) | 0;
}

const FRACTION = new Float64Array(1);
const FRACTION_HALVES = new Int32Array(FRACTION.buffer);

/** A 32-bit hash of plain data. Equal data has equal digests, whatever the order of its keys. */
export function digest(value: unknown, hash = 0): number {
  if (typeof value === 'number') {
    if ((value | 0) === value) return mix(hash + 1, value);
    FRACTION[0] = value;
    return mix(mix(hash + 2, FRACTION_HALVES[0]), FRACTION_HALVES[1]);
  }
  if (typeof value === 'string') {
    let letters = 0x811c9dc5 | 0;
    for (let at = 0; at < value.length; at++) {
      letters = Math.imul(letters ^ value.charCodeAt(at), 0x01000193);
    }
    return mix(hash + 3, letters);
  }
  if (isList(value)) {
    let items = mix(hash + 4, value.length);
    for (let index = 0; index < value.length; index++) items = digestItem(value[index], items);
    return items;
  }
  if (isRecord(value)) {
    let members = 0;
    for (const key in value) {
      const member = value[key];
      if (member !== undefined) members = (members + digestItem(member, digestKey(key))) | 0;
    }
    return mix(hash + 5, members);
  }
  return mix(hash + 6, value === true ? 1 : value === false ? 2 : 0);
}

/** Most items are whole numbers, which are spared the call. */
function digestItem(item: unknown, hash: number): number {
  return typeof item === 'number' && (item | 0) === item ? mix(hash + 1, item) : digest(item, hash);
}

const MOST_KEYS = 4096;
const keyDigests = new Map<string, number>();

function digestKey(key: string): number {
  let known = keyDigests.get(key);
  if (known !== undefined) return known;
  if (keyDigests.size >= MOST_KEYS) keyDigests.clear();
  keyDigests.set(key, (known = digest(key)));
  return known;
}

/** Sixteen hexadecimal digits that stand for plain data, as in a file's name. */
export function digestText(value: unknown): string {
  const halves = [digest(value), digest(value, 0x5bd1e995)];
  return halves.map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}
