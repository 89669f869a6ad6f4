// The engine, the server and a game's rules speak English, since programs and logs read them too.
// Their sentences are translated where they are shown, by the dictionary's entry that fits.
import { t, translated } from './words.ts';

const GAP = /\{(\w+)\}/;
/** These gaps hold a message or a noun of ours. The others hold names, which stay as they are. */
const NESTED = ['reason', 'kind'];
/** Longer than any `InputError`. */
const LONGEST = 1100;

const isSentence = (key: string) => GAP.test(key) && /(\.|\{reason\})$/.test(key);
const fixedLength = (key: string) => key.replace(/\{\w+\}/g, '').length;

function gapsOf(key: string, message: string): Record<string, string> | undefined {
  const parts = key.split(GAP);
  if (!parts.every((part, index) => index % 2 === 1 || message.includes(part))) return undefined;
  const pattern = parts.map((part, index) =>
    index % 2 === 1 ? '(.*?)' : part.replace(/[^\w\s]/g, '\\$&'),
  );
  const found = new RegExp(`^${pattern.join('')}$`).exec(message)?.slice(1);
  if (!found || found.includes(message)) return undefined;
  return Object.fromEntries(
    found.map((value, index) => {
      const name = parts[2 * index + 1];
      return [name, NESTED.includes(name) ? inWords(value) : value];
    }),
  );
}

/** A finished English message, in the page's language. One that no entry fits stays as it is. */
export function inWords(message: string): string {
  const keys = translated();
  if (keys.includes(message)) return t(message);
  if (message.length > LONGEST) return message;
  const sentences = keys.filter(isSentence).sort((a, b) => fixedLength(b) - fixedLength(a));
  for (const key of sentences) {
    const gaps = gapsOf(key, message);
    if (gaps) return t(key, gaps);
  }
  return message;
}
