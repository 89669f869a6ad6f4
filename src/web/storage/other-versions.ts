import { isRecord } from '../../engine/json.ts';
import { transact } from '../../ui/storage/changes.ts';
import { versionOrNothing } from '../../ui/storage/definition.ts';
import { keepOtherVersion, OTHER_VERSIONS } from '../../ui/storage/reconcile.ts';
import { defineStore } from '../../ui/storage/store.ts';

export const otherVersions = defineStore(OTHER_VERSIONS);

/** Puts a kept version back in use. The one that it replaces is kept in its turn. */
export function swapIn(id: string): Promise<void> {
  return transact(async (step) => {
    const kept = versionOrNothing(OTHER_VERSIONS, await step.get(OTHER_VERSIONS.name, id));
    if (!kept) return;
    const { store, key, noun, record } = kept.value;
    const present = await step.get(store, key);
    await step.remove(OTHER_VERSIONS.name, id);
    if (isRecord(present)) await keepOtherVersion(step, { name: store, noun }, key, present);
    await step.put(store, key, { ...record, changedAt: Date.now() });
  });
}
