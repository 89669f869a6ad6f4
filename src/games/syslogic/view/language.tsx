import { z } from 'zod';
import { Choice, definePreference } from '../../../ui/index.ts';
import { LANGUAGES, type Language, type Text } from '../content/text.ts';
import { WORDS } from '../content/words.ts';

const CHOICES = [
  ['en', 'English'],
  ['de', 'Deutsch'],
] as const;

const useLanguage = definePreference<Language>({
  name: 'syslogic.language',
  noun: 'sys:logic language',
  version: 1,
  schema: z.enum(LANGUAGES),
  usual: LANGUAGES.find((one) => navigator.language.startsWith(one)) ?? 'en',
  merge: 'newer',
});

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
  const [language] = useLanguage();
  return WORDINGS[language];
}

export function LanguageChoice() {
  const [value, choose] = useLanguage();
  const { say } = useWording();
  return <Choice label={say(WORDS.language)} value={value} choices={CHOICES} onChange={choose} />;
}
