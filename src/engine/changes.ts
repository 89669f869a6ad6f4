import type { z } from 'zod';
import { InputError, quote, unknownName } from './errors.ts';
import { memberShape, shapeOf, type Shape } from './fields.ts';
import { cloneData, isList, isRecord } from './json.ts';
import { parseData, parseJson } from './parse.ts';

/**
 * Values by dotted path. Text is read as the type that the schema wants there, so both
 * `{ health: 12 }` and `{ health: '12', decks: 'damage,tempo' }` work.
 */
export type Changes = Readonly<Record<string, unknown>>;

const UNSAFE_KEYS = ['__proto__', 'constructor', 'prototype'];

/** Reads `key=value` pairs, as `--set` takes them. */
export function parseChanges(assignments: readonly string[]): Record<string, string> {
  return Object.fromEntries(
    assignments.map((assignment) => {
      const equals = assignment.indexOf('=');
      if (equals < 1) throw new InputError(`Expected key=value, but got ${quote(assignment)}.`);
      return [assignment.slice(0, equals).trim(), assignment.slice(equals + 1).trim()];
    }),
  );
}

/** A checked copy of `value` with the changes made. `noun` names a member in errors. */
export function applyChanges<T>(schema: z.ZodType<T>, value: T, changes: Changes, noun: string): T {
  const draft = cloneData(value);
  const entries = Object.entries(changes);
  const shape = entries.length > 0 ? shapeOf(schema) : {};
  for (const [path, change] of entries) assign(shape, draft, path, change, noun);
  return parseData(schema, draft, `Bad ${noun}`);
}

function assign(root: Shape, draft: unknown, path: string, change: unknown, noun: string): void {
  const keys = path.split('.');
  let holder = draft;
  let shape = root;
  for (const [depth, key] of keys.entries()) {
    const isLast = depth === keys.length - 1;
    const known = isList(holder) || isRecord(holder) ? Object.keys(holder) : [];
    // A card may well be called Prototype.
    const isUnsafe = UNSAFE_KEYS.includes(key) && (key === '__proto__' || !known.includes(key));
    const member = isUnsafe ? undefined : memberShape(shape, holder, key);
    const mayBeNew = isLast && isRecord(holder) && member !== undefined;
    if (typeof holder !== 'object' || holder === null || !(known.includes(key) || mayBeNew)) {
      const valid = known.map((name) => [...keys.slice(0, depth), name].join('.'));
      throw unknownName(noun, path, valid);
    }
    shape = member ?? {};
    if (isLast) Reflect.set(holder, key, coerce(change, shape, `Bad ${noun}: ${path}`));
    else holder = Reflect.get(holder, key);
  }
}

function coerce(change: unknown, shape: Shape, place: string): unknown {
  if (typeof change !== 'string') return cloneData(change);
  if (shape.type === 'string') return change;
  if (/^[[{]/.test(change)) return parseJson(change, place);
  if (shape.type === 'array') {
    const parts = change === '' ? [] : change.split(',');
    return parts.map((part, index) =>
      coerce(part.trim(), memberShape(shape, parts, String(index)) ?? {}, place),
    );
  }
  if (change === 'true' || change === 'false') return change === 'true';
  if (change !== '' && Number.isFinite(Number(change))) return Number(change);
  if (shape.type === 'number' || shape.type === 'integer') {
    throw new InputError(`${place}: ${quote(change)} is not a number.`);
  }
  return change;
}
