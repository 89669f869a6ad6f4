import { digest } from '../../engine/digest.ts';
import { PALETTE } from '../colour.ts';
import { NATURE_ICONS } from './nature.ts';
import { PLAY_ICONS } from './play.ts';
import { disc, type IconShape } from './shape.ts';
import { THING_ICONS } from './things.ts';

export const ICONS = { ...PLAY_ICONS, ...NATURE_ICONS, ...THING_ICONS };

const BY_WORD = new Map(
  Object.entries(ICONS).flatMap(([name, shape]) =>
    [name, ...(shape.words?.split(' ') ?? [])].map((word) => [word, shape] as const),
  ),
);

/** What a table of lower-case words has for a word, or for its singular. */
export function lookUp<Value>(table: ReadonlyMap<string, Value>, word: string): Value | undefined {
  const plain = word
    .trim()
    .toLowerCase()
    .replace(/\p{Variation_Selector}/gu, '');
  const forms = [
    plain,
    plain.replace(/s$/, ''),
    plain.replace(/es$/, ''),
    plain.replace(/ies$/, 'y'),
  ];
  return forms.map((form) => table.get(form)).find((value) => value !== undefined);
}

export type FindIcon = (word: string) => IconShape | undefined;

export const standardIcon: FindIcon = (word) => lookUp(BY_WORD, word);

/** For a word that has no icon. */
export function badgeOf(word: string): IconShape {
  const [letter = '?'] = word.trim();
  const colour = PALETTE[(digest(word.toLowerCase().replace(/s$/, '')) >>> 0) % PALETTE.length];
  const isNumber = /^\d\d?$/.test(word);
  return { colour, body: disc(12, 12, 10), letter: isNumber ? word : letter.toUpperCase() };
}
