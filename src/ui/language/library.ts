// Loaded with the first dictionary: a page that only speaks English has no need of it.
import { createInstance } from 'i18next';
import { SINGULARS } from './singulars.ts';
import { translator, type Dictionary } from './words.ts';

const library = createInstance();
void library.init({
  initAsync: false,
  lng: 'en',
  fallbackLng: 'en',
  resources: { en: { translation: { ...SINGULARS } } },
  keySeparator: false,
  nsSeparator: false,
  ignoreJSONStructure: false,
  returnEmptyString: false,
});

export function addWords(tag: string, words: Dictionary): void {
  library.addResourceBundle(tag, 'translation', words);
  translator.set({
    // A level's title may be any word, `constructor` included.
    find: (english, lng, { count, context }) =>
      english in Object.prototype
        ? english
        : library.t(english, {
            lng,
            count,
            context,
            defaultValue: english,
            skipInterpolation: true,
          }),
    keys: (lng) =>
      [lng, lng.split('-')[0]].flatMap((one) =>
        Object.keys(library.store.data[one]?.translation ?? {}),
      ),
  });
}
