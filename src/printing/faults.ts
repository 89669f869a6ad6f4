import { quote } from '../engine/errors.ts';
import type { ReadPiece } from '../faces/fields.ts';
import type { GameFaces } from '../faces/make-faces.tsx';
import type { Kit } from './kit.ts';
import { markupOf } from './markup.ts';

/** Something that is printed otherwise than it was written. */
export interface Fault {
  /** The card's name, or what else it is on. */
  readonly card: string;
  readonly kind: 'text' | 'picture' | 'character';
  /** The part that is cut short, the picture's name, or the characters. */
  readonly subject: string;
  readonly message: string;
}

const MOST_NAMED = 12;

export function characterFaults({ fonts }: Kit, card: string, markup: string): Fault[] {
  const lacked = fonts.lackedBy(markup);
  if (lacked.length === 0) return [];
  const code = (letter: string) =>
    (letter.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  const named = lacked.slice(0, MOST_NAMED).map((letter) => `${letter} (U+${code(letter)})`);
  const subject = named.join(', ') + (lacked.length > MOST_NAMED ? ', …' : '');
  return [{ card, kind: 'character', subject, message: `${card}: the font lacks ${subject}.` }];
}

export function pictureFaults(
  { pictures }: Kit,
  card: string,
  subject: string | undefined,
): Fault[] {
  if (!subject) return [];
  const picture = pictures.byName.get(subject) ?? { problem: 'is missing' };
  if (!('problem' in picture)) return [];
  return [
    {
      card,
      kind: 'picture',
      subject,
      message: `${card}: the picture ${quote(subject)} ${picture.problem}.`,
    },
  ];
}

export function pieceFaults(
  kit: Kit,
  faces: GameFaces,
  { id, card: { name, picture } }: ReadPiece,
): Fault[] {
  const face = faces.piece(id);
  const markup = markupOf(face.front('full'));
  const cut = face.overflows().map((subject): Fault => {
    const message = `${name}: its ${subject} doesn't fit, even in the smallest type, and is cut short.`;
    return { card: name, kind: 'text', subject, message };
  });
  return [...cut, ...pictureFaults(kit, name, picture), ...characterFaults(kit, name, markup)];
}
