// What happens when a key has two versions. Tabs and backups both come here.
import { z } from 'zod';
import { digestText } from '../../engine/digest.ts';
import { isRecord, sameData } from '../../engine/json.ts';
import { phrase, t } from '../language/words.ts';
import type { Transaction } from './changes.ts';
import { rangeOf } from './database.ts';
import { envelopeOf, versionOrNothing, type StoreDefinition, type Version } from './definition.ts';
import { mergeVersions } from './merge.ts';

/** Versions that lost their key to a newer one, each with the place that it came from. */
export const OTHER_VERSIONS = {
  name: 'other-versions',
  noun: phrase('Other version'),
  version: 1,
  schema: z.object({
    store: z.string(),
    key: z.string(),
    noun: z.string(),
    record: z.looseObject({ data: z.unknown(), changedAt: z.number().optional() }),
  }),
  merge: 'newer',
} as const;

/** The first release moved a record that an import displaced to a key that ends like this. */
const SPARE = /(~[0-9a-z]{1,7})+$/;

export type Fate = 'known' | 'added' | 'combined' | 'both';

/** A record with when it changed, and the form in which it is or would be stored. */
interface Rival<T> extends Version<T> {
  readonly stored: unknown;
}

/** Keys of copies come from their content, so that keeping one twice keeps it once. */
async function keepOnce(step: Transaction, store: string, key: string, stored: unknown) {
  if ((await step.get(store, key)) !== undefined) return false;
  await step.put(store, key, stored);
  return true;
}

/** Keeps a record that can't be read under a spare key. Returns whether it was not there yet. */
export function keepUnreadable(step: Transaction, store: string, key: string, stored: unknown) {
  return keepOnce(step, store, `${key}~${digestText(stored).slice(0, 7)}`, stored);
}

export function keepOtherVersion(
  step: Transaction,
  { name, noun }: { readonly name: string; readonly noun: string },
  key: string,
  record: unknown,
): Promise<boolean> {
  const id = digestText([name, key, isRecord(record) && record.data]);
  const value = { store: name, key, noun, record };
  const stored = { version: OTHER_VERSIONS.version, data: value, changedAt: Date.now() };
  return keepOnce(step, OTHER_VERSIONS.name, id, stored);
}

async function keepOlder<T>(
  step: Transaction,
  kind: StoreDefinition<T>,
  key: string,
  older: Rival<T>,
) {
  const { name, noun, copy } = kind;
  const isNew = copy
    ? await keepOnce(
        step,
        name,
        `${key}-${digestText(older.value).slice(0, 8)}`,
        envelopeOf(kind, { ...older, value: copy(older.value) }),
      )
    : await keepOtherVersion(step, kind, key, older.stored);
  const where = copy ? t('beside it in the list') : t('in Settings, under Backup');
  if (isNew) {
    step.notices.add(
      t('{noun}: there were two versions, and both are kept. The older is {where}.', {
        noun: t(noun),
        where,
      }),
    );
  }
  return isNew;
}

/** Leaves under `key` what the store's rule makes of the `present` record and another. */
export async function reconcile<T>(
  step: Transaction,
  kind: StoreDefinition<T>,
  key: string,
  [present, other]: readonly [Rival<T>, Rival<T>],
  base = kind.usual,
): Promise<Fate> {
  if (sameData(present.value, other.value)) return 'known';
  const [newer, older] = other.changedAt > present.changedAt ? [other, present] : [present, other];
  const merged = mergeVersions(kind.merge ?? 'both', newer.value, older.value, base);
  const whole = [newer, older].find(({ value }) => sameData(value, merged.value));
  // Fields that each made sense in their own version may make none together.
  const isSound = whole !== undefined || kind.schema.safeParse(merged.value).success;
  const keptBoth = (merged.keepsOlder || !isSound) && (await keepOlder(step, kind, key, older));
  const winner = isSound ? whole : newer;
  if (winner !== present) {
    const { changedAt } = newer;
    const stored = winner === newer ? newer.stored : envelopeOf(kind, { ...merged, changedAt });
    await step.put(kind.name, key, stored);
  }
  if (keptBoth) return 'both';
  return winner === present ? 'known' : 'combined';
}

/** A store without a rule is older than rules, and may have such keys of its own. */
const hasSpares = <T>({ merge, copy }: StoreDefinition<T>) =>
  merge !== undefined && !(merge === 'both' && copy);

/** Takes in a record as a backup has it. */
export async function absorb<T>(
  step: Transaction,
  kind: StoreDefinition<T>,
  givenKey: string,
  stored: unknown,
): Promise<Fate> {
  const { name } = kind;
  const other = versionOrNothing(kind, stored);
  const key = other && hasSpares(kind) ? givenKey.replace(SPARE, '') : givenKey;
  const here = await step.get(name, key);
  if (sameData(here, stored)) return 'known';
  const present = versionOrNothing(kind, here);
  if (present && other) {
    return reconcile(step, kind, key, [
      { ...present, stored: here },
      { ...other, stored },
    ]);
  }
  if (here !== undefined) {
    if (!other) return (await keepUnreadable(step, name, key, stored)) ? 'added' : 'known';
    await keepUnreadable(step, name, key, here);
  }
  await step.put(name, key, stored);
  return 'added';
}

/** Merges the readable records that wait under spare keys into the keys that they came from. */
export async function absorbSpares<T>(step: Transaction, kind: StoreDefinition<T>): Promise<void> {
  if (!hasSpares(kind)) return;
  for (const [name, key] of await step.table.getAllKeys(rangeOf(kind.name))) {
    const stored = SPARE.test(key) ? await step.get(name, key) : undefined;
    if (!versionOrNothing(kind, stored)) continue;
    await step.remove(name, key);
    await absorb(step, kind, key, stored);
  }
}
