import { isRecord, sameData } from '../../engine/json.ts';

/**
 * How two versions of a record combine, when two tabs changed it or a backup brings another.
 *
 * - `both`: the newer keeps the key, the older is kept too, and the person is told.
 * - `newer`: the older is dropped.
 * - `fields`: field by field. Where both changed one, the newer has it.
 * - `parts`: the same, for work. Where both changed a field, the older record is kept too.
 * - A function returns the one record, or `undefined` for `both`. Given that record and either
 *   version again, it must return the same. `base` is what both began as, if that is known.
 */
export type Merge<T> =
  | 'both'
  | 'newer'
  | 'fields'
  | 'parts'
  | ((newer: T, older: T, base: T | undefined) => T | undefined);

export interface Merged {
  /** Not yet checked against the store's schema. */
  readonly value: unknown;
  /** Whether the older version holds work that `value` lacks. */
  readonly keepsOlder: boolean;
}

export function mergeVersions<T>(rule: Merge<T>, newer: T, older: T, base: T | undefined): Merged {
  switch (rule) {
    case 'both':
      return { value: newer, keepsOlder: true };
    case 'newer':
      return { value: newer, keepsOlder: false };
    case 'fields':
      return { value: byField(newer, older, base).value, keepsOlder: false };
    case 'parts':
      return byField(newer, older, base);
    default: {
      const value = rule(newer, older, base);
      return value === undefined
        ? { value: newer, keepsOlder: true }
        : { value, keepsOlder: false };
    }
  }
}

/** Takes each field from the version that changed it. `depth` is how many levels have fields. */
export function byField(newer: unknown, older: unknown, base: unknown, depth = 1): Merged {
  if (sameData(newer, base)) return { value: older, keepsOlder: false };
  if (sameData(older, base) || sameData(newer, older)) return { value: newer, keepsOlder: false };
  if (depth === 0 || !isRecord(newer) || !isRecord(older))
    return { value: newer, keepsOlder: true };
  const first = isRecord(base) ? base : {};
  const fields = Object.keys({ ...newer, ...older }).map((key) => ({
    key,
    ...byField(newer[key], older[key], first[key], depth - 1),
  }));
  const present = fields.filter(({ value }) => value !== undefined);
  return {
    value: Object.fromEntries(present.map(({ key, value }) => [key, value])),
    keepsOlder: fields.some(({ keepsOlder }) => keepsOlder),
  };
}
