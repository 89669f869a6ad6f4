import { messageOf } from '../../engine/errors.ts';
import { onChange, transact, type Transaction } from './changes.ts';
import { rangeOf } from './database.ts';
import { envelopeOf, isUnchanged, readVersion, timeAfter, versionOrNothing } from './definition.ts';
import type { StoreDefinition } from './definition.ts';
import { inTransaction } from './in-transaction.ts';
import { absorb, absorbSpares, keepUnreadable, reconcile, type Fate } from './reconcile.ts';

export interface Listing<T> {
  readonly records: { readonly key: string; readonly value: T }[];
  /** Why each of the other records can't be read. */
  readonly problems: string[];
}

type Absorb = (step: Transaction, key: string, stored: unknown) => Promise<Fate>;

/** How each store that is defined so far takes in a backup's record, by the store's name. */
export const absorbers = new Map<string, Absorb>();

/** What a writer last knew of a key. Each save brings it up to date. */
export interface Knowledge<T> {
  base: T | undefined;
  /** The writer never looked, and so means to replace whatever is there unless a rule says more. */
  blind?: boolean;
}

/** A store's records, for writers that keep track of what they have seen. */
export class Records<T> {
  private tidied: Promise<void> | undefined;

  constructor(readonly kind: StoreDefinition<T>) {
    absorbers.set(kind.name, (step, key, stored) => absorb(step, kind, key, stored));
  }

  /** Throws an `InputError` if there is a record that can't be read. */
  async get(key: string): Promise<T | undefined> {
    await this.ready();
    const stored = await inTransaction('readonly', (table) => table.get([this.kind.name, key]));
    return stored === undefined ? undefined : readVersion(this.kind, key, stored).value;
  }

  async list(): Promise<Listing<T>> {
    await this.ready();
    const listing: Listing<T> = { records: [], problems: [] };
    const range = rangeOf(this.kind.name);
    const [keys, values] = await inTransaction('readonly', (table) =>
      Promise.all([table.getAllKeys(range), table.getAll(range)]),
    );
    for (const [index, [, key]] of keys.entries()) {
      try {
        listing.records.push({ key, value: readVersion(this.kind, key, values[index]).value });
      } catch (error) {
        listing.problems.push(messageOf(error));
      }
    }
    return listing;
  }

  /**
   * Writes what `change` makes of the record. A writer that gives what it `knows` is checked: if
   * the record has changed since, the two versions are merged. Returns what is then stored.
   */
  async save(key: string, change: (old: T | undefined) => T, knows?: Knowledge<T>) {
    const { kind } = this;
    await this.ready();
    return transact(async (step) => {
      const here = await step.get(kind.name, key);
      const present = versionOrNothing(kind, here);
      if (here !== undefined && !present) await keepUnreadable(step, kind.name, key, here);
      const mine = { value: change(present?.value), changedAt: timeAfter(present) };
      const stored = envelopeOf(kind, mine);
      // As it will be read back: the schema may fill in defaults.
      const written = versionOrNothing(kind, stored);
      const checks = knows && !(knows.blind && !kind.merge);
      if (checks && present && written && !isUnchanged(present.value, knows.base)) {
        const rivals = [
          { ...present, stored: here },
          { ...written, stored },
        ] as const;
        await reconcile(step, kind, key, rivals, knows.base ?? kind.usual);
      } else await step.put(kind.name, key, stored);
      // What is rolled back was never known.
      const knew = { ...knows };
      step.table.transaction.done.catch(() => knows && Object.assign(knows, knew));
      // Not the merged record: the writer's next version will still lack what was merged in.
      if (knows) Object.assign(knows, { base: structuredClone(written?.value), blind: false });
      return versionOrNothing(kind, await step.get(kind.name, key))?.value;
    });
  }

  async remove(...keys: readonly string[]): Promise<void> {
    await this.ready();
    await transact((step) => Promise.all(keys.map((key) => step.remove(this.kind.name, key))));
  }

  /** Hears which keys any tab has changed, until the returned function is called. */
  watch(listener: (keys: readonly string[]) => void): () => void {
    return onChange(this.kind.name, listener);
  }

  private ready(): Promise<void> {
    // If storage is refused, the call that waits for this will say so.
    this.tidied ??= transact((step) => absorbSpares(step, this.kind)).catch(() => undefined);
    return this.tidied;
  }
}
