// A text is written in English where it is used, and is its own key in every other language.

import { createSignal, useSignal } from '../signal.ts';
import { SINGULARS } from './singulars.ts';

/** Translations by their English text. */
export type Dictionary = Readonly<Record<string, string>>;

/** What goes into a text's `{gaps}`. `count` also picks the plural form, and `context` a meaning. */
export type Gaps = Readonly<Record<string, unknown>>;

/** English, or a text that brings its own translations, by language. */
export type Translatable = string | (Dictionary & { readonly en: string });

interface Translator {
  /** The wording of a text in a language, with its gaps still open. */
  find(english: string, language: string, form: { count?: number; context?: string }): string;
  /** The English texts that it has in a language. */
  keys(language: string): string[];
}

/** Until a dictionary is loaded, there is only the English of the source. */
export const translator = createSignal<Translator>({
  find: (english, _, { count }) => (count === 1 && SINGULARS[`${english}_one`]) || english,
  keys: () => [],
});

/** The tag of the language on the page, such as `de`. */
export const language = createSignal('en');

let numbers = numbersIn('en');

function numbersIn(tag: string) {
  return new Intl.NumberFormat(tag, { useGrouping: false, maximumFractionDigits: 20 });
}

export function showLanguage(tag: string): void {
  numbers = numbersIn(tag);
  language.set(tag);
}

/** The English texts that have a translation in the page's language. */
export const translated = () => translator.get().keys(language.get());

/** A text in the page's language, or else in English. */
export function t(text: Translatable, gaps: Gaps = {}): string {
  const english = typeof text === 'string' ? text : text.en;
  const tag = language.get();
  const own = typeof text === 'string' ? undefined : text[tag] || text[tag.split('-')[0]];
  const count = typeof gaps.count === 'number' ? gaps.count : undefined;
  const context = typeof gaps.context === 'string' ? gaps.context : undefined;
  const wording = own || (english && translator.get().find(english, tag, { count, context }));
  return wording.replace(/\{(\w+)\}/g, (gap, name: string) => {
    if (!Object.hasOwn(gaps, name)) return gap;
    const value = gaps[name];
    return typeof value === 'number' ? numbers.format(value) : String(value);
  });
}

/** Marks a text in a table for translation. `t` is applied where it is shown. */
export const phrase = <Text>(english: Text): Text => english;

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
