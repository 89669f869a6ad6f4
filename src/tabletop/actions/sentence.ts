import { isList } from '../../engine/json.ts';
import type { Seat } from '../../engine/rules.ts';
import { Space } from '../parts/board.ts';
import { isPiece } from '../pieces.ts';
import { doesText, listText, seatText, withArticle } from '../words.ts';
import { call, type Choice } from './deed.ts';
import type { Path } from './paths.ts';

export function valueText(choice: Choice, value: unknown): string {
  if (typeof value === 'number' && /^(rival|seat)s?$/.test(choice.noun)) return seatText(value);
  if (isPiece(value) || value instanceof Space) return value.name;
  if (isList(value)) return listText(value.map((item) => valueText(choice, item))) || 'none';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return String(value);
}

/** "Seat 0 plays Guard on Seat 2, with guess Baron." The `concealed` choices go by their nouns. */
export function sentenceOf(
  { deed, chosen }: Path,
  seat: Seat,
  concealed: readonly number[] = [],
): string {
  if (deed.sentence && concealed.length === 0) return call(deed.sentence, seat, chosen);
  const parts = deed.choices.map((choice, at) => {
    const isConcealed = concealed.includes(at);
    const text = isConcealed
      ? choice.noun.endsWith('s')
        ? choice.noun
        : withArticle(choice.noun)
      : valueText(choice, chosen[at]);
    if (choice.kind === 'cell') return ` at ${text}`;
    if (at === 0) return ` ${text}`;
    if (/^(rival|seat)$/.test(choice.noun)) return ` on ${text}`;
    if (choice.kind === 'card' && deed.choices[at - 1].kind === 'card') return ` and ${text}`;
    return `, with ${choice.kind === 'pick' && !isConcealed ? `${choice.noun} ` : ''}${text}`;
  });
  return `${seatText(seat)} ${doesText(deed.name)}${parts.join('')}.`;
}
