// A text is written in English where it is used, and is its own key in every other language.
import { createInstance } from 'i18next';
import { createSignal, useSignal } from '../signal.ts';
import { SINGULARS } from './singulars.ts';

/** Translations by their English text. */
export type Dictionary = Readonly<Record<string, string>>;

/** What goes into a text's `{gaps}`. `count` also picks the plural form, and `context` a meaning. */
export type Gaps = Readonly<Record<string, unknown>>;

/** English, or a text that brings its own translations, by language. */
export type Translatable = string | (Dictionary & { readonly en: string });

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
  interpolation: { prefix: '{', suffix: '}', escapeValue: false },
});

/** The tag of the language on the page, such as `de`. */
export const language = createSignal('en');

let numbers = numbersIn('en');

function numbersIn(tag: string) {
  return new Intl.NumberFormat(tag, { useGrouping: false, maximumFractionDigits: 20 });
}

export function addWords(tag: string, words: Dictionary): void {
  library.addResourceBundle(tag, 'translation', words);
}

export function showLanguage(tag: string): void {
  void library.changeLanguage(tag);
  numbers = numbersIn(tag);
  language.set(tag);
}

/** The English texts that have a translation in the page's language. */
export function translated(): string[] {
  const store = library.store.data;
  return library.languages.flatMap((tag) => Object.keys(store[tag]?.translation ?? {}));
}

/** A text in the page's language, or else in English. */
export function t(text: Translatable, gaps: Gaps = {}): string {
  const english = typeof text === 'string' ? text : text.en;
  const tag = language.get();
  const own = typeof text === 'string' ? undefined : text[tag] || text[tag.split('-')[0]];
  if (!own && !english) return '';
  const shown = Object.entries(gaps).map(([name, value]): [string, string] => [
    name,
    typeof value === 'number' ? numbers.format(value) : String(value),
  ]);
  // An author's title may be any word, `constructor` included.
  const isKey = !own && !(english in Object.prototype);
  return library.t(isKey ? english : '\0', {
    defaultValue: own || english,
    count: typeof gaps.count === 'number' ? gaps.count : undefined,
    context: typeof gaps.context === 'string' ? gaps.context : undefined,
    replace: { __proto__: null, ...Object.fromEntries(shown) },
    nest: false,
  });
}

/** Marks a text in a table for translation. `t` is applied where it is shown. */
export const phrase = (english: string): string => english;

/** The choices of a `Choice`, translated. */
export function choicesIn<T>(choices: readonly (readonly [T, string])[]) {
  return choices.map(([value, text]) => [value, t(text)] as const);
}

/** As "Ann, Bo and Cy". */
export function listOf(names: readonly string[]): string {
  const tag = language.get();
  return new Intl.ListFormat(tag === 'en' ? 'en-GB' : tag).format(names);
}

/** Translates a game's own texts. The component is drawn again when the language changes. */
export function useWords(): {
  readonly language: string;
  readonly t: (text: Translatable, gaps?: Gaps) => string;
} {
  return { language: useSignal(language), t };
}
