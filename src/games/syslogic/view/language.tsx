import { useSyncExternalStore } from 'react';
import { Choice } from '../../../ui/index.ts';
import { LANGUAGES, type Language, type Text } from '../content/text.ts';
import { WORDS } from '../content/words.ts';

const KEY = 'syslogic-language';
const CHOICES = [
  ['en', 'English'],
  ['de', 'Deutsch'],
] as const;

const listeners = new Set<() => void>();
let language = storedLanguage();

function storedLanguage(): Language {
  let wanted = navigator.language;
  try {
    wanted = localStorage.getItem(KEY) ?? wanted;
  } catch {
    // Without storage, the browser's language stands.
  }
  return LANGUAGES.find((one) => wanted.startsWith(one)) ?? 'en';
}

function show(chosen: Language): void {
  language = chosen;
  for (const listener of listeners) listener();
}

function choose(chosen: Language): void {
  show(chosen);
  try {
    localStorage.setItem(KEY, chosen);
  } catch {
    // The choice then lasts until the page closes.
  }
}

// The other window of an exhibition follows.
addEventListener('storage', ({ key }) => key === KEY && show(storedLanguage()));

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function wordingIn(code: Language) {
  const formats = [0, 1, 2].map(
    (digits) => new Intl.NumberFormat(code, { maximumFractionDigits: digits }),
  );
  const number = (value: number, digits = 2) => formats[digits].format(value);
  const say = (text: Text, gaps: Readonly<Record<string, string | number>> = {}) =>
    (text[code] || text.en).replace(/\{(\w+)\}/g, (whole, name: string) => {
      if (!Object.hasOwn(gaps, name)) return whole;
      const value = gaps[name];
      return typeof value === 'number' ? number(value) : value;
    });
  return { language: code, say, number };
}

export type Wording = ReturnType<typeof wordingIn>;

const WORDINGS = { en: wordingIn('en'), de: wordingIn('de') };

export function useWording(): Wording {
  return WORDINGS[useSyncExternalStore(subscribe, () => language)];
}

export function LanguageChoice() {
  const { language: value, say } = useWording();
  return <Choice label={say(WORDS.language)} value={value} choices={CHOICES} onChange={choose} />;
}
