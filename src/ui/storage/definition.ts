import { z } from 'zod';
import { digestText } from '../../engine/digest.ts';
import { InputError } from '../../engine/errors.ts';
import { parseData } from '../../engine/parse.ts';
import { t } from '../language/words.ts';
import type { Merge } from './merge.ts';

export interface StoreDefinition<T> {
  /** Such as `my-game.bests`. It is stored with every record, so it can never change. */
  readonly name: string;
  /** What one record is called in messages: "Saved match". */
  readonly noun: string;
  readonly version: number;
  readonly schema: z.ZodType<T>;
  /** Brings the data of an older version up to date. */
  readonly migrate?: (data: unknown, version: number) => unknown;
  /** The default is `both`. */
  readonly merge?: Merge<NoInfer<T>>;
  /** A record before anyone changed it. A field that still has this value yields to one that hasn't. */
  readonly usual?: NoInfer<T>;
  /**
   * For a store whose records a person picks from a list. When both versions are kept, the older
   * joins the list as this. Without it, the older waits in Settings, under Backup.
   */
  readonly copy?: (older: NoInfer<T>) => NoInfer<T>;
}

const envelopeSchema = z.object({
  version: z.int().min(1),
  data: z.unknown(),
  /** In milliseconds since 1970. The first release did not note it. */
  changedAt: z.number().default(0),
});

export interface Version<T> {
  readonly value: T;
  readonly changedAt: number;
}

/** Throws an `InputError` that says why a stored record can't be read. */
export function readVersion<T>(kind: StoreDefinition<T>, key: string, stored: unknown): Version<T> {
  const { noun, schema, migrate } = kind;
  const source = `${t(noun)} ${key}`;
  const { version, data, changedAt } = parseData(envelopeSchema, stored, source);
  if (version > kind.version)
    throw new InputError(t('{source}: a newer Playbench wrote it.', { source }));
  const present = version < kind.version && migrate ? migrate(data, version) : data;
  return { value: parseData(schema, present, source), changedAt };
}

export function versionOrNothing<T>(kind: StoreDefinition<T>, stored: unknown) {
  try {
    return stored === undefined ? undefined : readVersion(kind, '', stored);
  } catch {
    return undefined;
  }
}

export const envelopeOf = (
  { version }: { readonly version: number },
  written: Version<unknown>,
) => ({
  version,
  data: written.value,
  changedAt: written.changedAt,
});

/** Later than these, even if the clock was put back. */
export const timeAfter = (...earlier: readonly (Version<unknown> | undefined)[]) =>
  Math.max(Date.now(), ...earlier.map((version) => (version?.changedAt ?? 0) + 1));

/** Unlike `sameData`, it doesn't take two equal dates or byte arrays for a change. */
export const isUnchanged = (left: unknown, right: unknown) =>
  digestText(left) === digestText(right);
