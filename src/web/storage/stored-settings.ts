import { InputError } from '../../engine/errors.ts';
import { settings, settingsSchema, type Settings } from '../../ui/settings.ts';
import { notify, reportSaveFailure } from '../../ui/notices.tsx';
import { defineStore } from '../../ui/storage/store.ts';

const KEY = 'shared';

const store = defineStore({
  name: 'settings',
  noun: 'Settings',
  version: 1,
  schema: settingsSchema,
});

let loaded: Settings | undefined;

export async function loadSettings(): Promise<void> {
  try {
    loaded = await store.get(KEY);
    if (loaded) settings.set(loaded);
  } catch (error) {
    if (error instanceof InputError) notify(`${error.message} They are kept; defaults are in use.`);
    else reportSaveFailure(error);
  }
}

/** Loads the settings, and stores each change from then on. */
export async function keepSettings(): Promise<void> {
  await loadSettings();
  settings.subscribe(() => {
    if (settings.get() !== loaded) store.put(KEY, settings.get()).catch(reportSaveFailure);
  });
}
