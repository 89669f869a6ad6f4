import { z } from 'zod';
import { chosenLanguage } from '../../ui/language/languages.ts';
import { phrase } from '../../ui/language/words.ts';
import { Records } from '../../ui/storage/records.ts';
import { WorkingCopy } from '../../ui/storage/working-copy.ts';

function copyOf(name: string) {
  const schema = z.string().max(40);
  const records = new Records({
    name,
    noun: phrase('Language'),
    version: 1,
    schema,
    merge: 'newer',
  });
  return new WorkingCopy(records, 'value');
}

const present = copyOf('language');
/** The first release kept one game's language here. It counts until another is chosen. */
const former = copyOf('syslogic.language');

const stored = () => present.state.get().value ?? former.state.get().value;

/** Loads the language setting. From then on each change is stored, and other tabs' are taken in. */
export async function keepLanguage(): Promise<void> {
  const copies = [present, former];
  // Following them reports what can't be read.
  await Promise.allSettled(copies.map((copy) => copy.load()));
  chosenLanguage.set(stored());
  for (const copy of copies) {
    copy.state.subscribe(() => chosenLanguage.set(stored()));
    copy.follow();
  }
  chosenLanguage.subscribe(() => {
    const tag = chosenLanguage.get();
    if (tag !== undefined && tag !== stored()) void present.change(tag);
  });
}
