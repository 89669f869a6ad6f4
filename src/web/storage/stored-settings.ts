import { InputError } from '../../engine/errors.ts';
import { phrase, t } from '../../ui/language/words.ts';
import { notify, reportSaveFailure } from '../../ui/notices.tsx';
import { settings, settingsSchema } from '../../ui/settings.ts';
import { byField } from '../../ui/storage/merge.ts';
import { Records } from '../../ui/storage/records.ts';
import { WorkingCopy } from '../../ui/storage/working-copy.ts';

const KEY = 'shared';

const records = new Records({
  name: 'settings',
  noun: phrase('Settings'),
  version: 1,
  schema: settingsSchema,
  usual: settingsSchema.parse({}),
  // Two levels, so that each action's keys are a setting of their own.
  merge: (newer, older, base) => settingsSchema.parse(byField(newer, older, base, 2).value),
});

/** Loads the settings. From then on each change is stored, and other tabs' changes are taken in. */
export async function keepSettings(): Promise<void> {
  const copy = new WorkingCopy(records, KEY);
  const load = () => copy.load().catch(report);
  copy.state.subscribe(() => settings.set(copy.state.get().value ?? settings.get()));
  await load();
  settings.subscribe(() => {
    if (settings.get() !== copy.state.get().value) void copy.change(settings.get());
  });
  records.watch(() => void load());
}

function report(error: unknown): void {
  if (error instanceof InputError)
    notify(t('{reason} They are kept; defaults are in use.', { reason: error.message }));
  else reportSaveFailure(error);
}
