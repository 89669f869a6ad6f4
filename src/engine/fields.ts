import { z } from 'zod';
import { isList, isRecord } from './json.ts';

interface FieldBase {
  /** Dotted, as `--set` takes it: `health`, `powers.erase.uses`, `decks.0`. */
  readonly path: string;
  /** The schema's `title`, or else the key in words. */
  readonly label: string;
  /** The labels of the groups that hold this field, outermost first. */
  readonly groups: readonly string[];
  readonly description?: string;
  /** Set by `.meta({ advanced: true })` here or on a group: for tuning, not for set-up screens. */
  readonly advanced: boolean;
}

/** One value that a person can set, described well enough to build a control for it. */
export type Field = FieldBase &
  (
    | {
        readonly kind: 'number';
        readonly value: number;
        readonly integer: boolean;
        readonly min?: number;
        readonly max?: number;
        /** From `.meta({ unit })`. */
        readonly unit?: string;
      }
    | { readonly kind: 'boolean'; readonly value: boolean }
    | { readonly kind: 'choice'; readonly value: string; readonly choices: readonly string[] }
    | { readonly kind: 'text'; readonly value: string }
  );

/** A node of JSON Schema. */
export type Shape = Record<string, unknown>;

export function shapeOf(schema: z.ZodType): Shape {
  return z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
}

/** The shape of one member of an object or list, given the value that picks a union's branch. */
export function memberShape(shape: Shape, value: unknown, key: string): Shape | undefined {
  const { properties, additionalProperties, prefixItems, items } = branchOf(shape, value);
  const candidates = isList(value)
    ? [isList(prefixItems) ? prefixItems[Number(key)] : undefined, items]
    : [
        isRecord(properties) && Object.hasOwn(properties, key) ? properties[key] : undefined,
        additionalProperties,
      ];
  return candidates.find(isRecord);
}

export function branchOf(shape: Shape, value: unknown): Shape {
  const branches = shape.oneOf ?? shape.anyOf;
  if (!isList(branches)) return shape;
  return { ...shape, ...branches.filter(isRecord).find((branch) => fits(branch, value)) };
}

function fits(branch: Shape, value: unknown): boolean {
  if (isList(value)) return branch.type === 'array';
  if (!isRecord(value))
    return (branch.type === 'integer' ? 'number' : branch.type) === typeof value;
  if (!isRecord(branch.properties)) return branch.type === 'object';
  return Object.entries(branch.properties).every(
    ([key, member]) => !isRecord(member) || !('const' in member) || member.const === value[key],
  );
}

/** Lists every value within `value` that a person can set. */
export function describeFields(schema: z.ZodType, value: unknown): Field[] {
  return membersOf(shapeOf(schema), value, [], [], false);
}

function membersOf(
  shape: Shape,
  value: unknown,
  keys: string[],
  groups: string[],
  withinAdvanced: boolean,
): Field[] {
  if (!isList(value) && !isRecord(value)) return [];
  return Object.entries(value).flatMap(([key, member]) => {
    const inner = branchOf(memberShape(shape, value, key) ?? {}, member);
    const path = [...keys, key];
    const label = isList(value) ? String(Number(key) + 1) : (textOf(inner.title) ?? inWords(key));
    const advanced = withinAdvanced || inner.advanced === true;
    // Content such as a map's files is no use in a form: `.meta({ opaque: true })`.
    if (inner.opaque === true) return [];
    if (typeof member === 'object') {
      return membersOf(inner, member, path, [...groups, label], advanced);
    }
    if ('const' in inner) return [];
    const description = textOf(inner.description);
    return leaf({ path: path.join('.'), label, groups, description, advanced }, inner, member);
  });
}

export function leaf(base: FieldBase, shape: Shape, value: unknown): Field[] {
  if (typeof value === 'boolean') return [{ ...base, kind: 'boolean', value }];
  if (typeof value === 'number') {
    const range = { min: boundOf(shape.minimum), max: boundOf(shape.maximum) };
    const integer = shape.type === 'integer';
    return [{ ...base, kind: 'number', value, integer, ...range, unit: textOf(shape.unit) }];
  }
  if (typeof value !== 'string') return [];
  return isList(shape.enum)
    ? [{ ...base, kind: 'choice', value, choices: shape.enum.map(String) }]
    : [{ ...base, kind: 'text', value }];
}

export function textOf(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}

/** Zod bounds every integer by the safe range, which is no use to a slider. */
export function boundOf(value: unknown): number | undefined {
  return typeof value === 'number' && Math.abs(value) < Number.MAX_SAFE_INTEGER ? value : undefined;
}

export function inWords(key: string): string {
  const words = key.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}
