import { useWords } from '../../../ui/index.ts';
import type { Text } from '../content/text.ts';

const formats = new Map<string, Intl.NumberFormat>();

function formatIn(language: string, maximumFractionDigits: number): Intl.NumberFormat {
  const key = `${language} ${maximumFractionDigits}`;
  const format = formats.get(key) ?? new Intl.NumberFormat(language, { maximumFractionDigits });
  formats.set(key, format);
  return format;
}

/** The arcade's language, with measurements rounded for reading. */
export function useWording() {
  const { t, language } = useWords();
  const number = (value: number, digits = 2) => formatIn(language, digits).format(value);
  const say = (text: Text, gaps: Readonly<Record<string, string | number>> = {}) => {
    const shown = Object.entries(gaps).map(([name, value]): [string, string] => [
      name,
      typeof value === 'number' ? number(value) : value,
    ]);
    return t(text, Object.fromEntries(shown));
  };
  return { language, say, number };
}

export type Wording = ReturnType<typeof useWording>;
