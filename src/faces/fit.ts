// Breaks words with icon marks into lines, at the largest size at which they fit a box.
import type { FindIcon } from './icons/find.ts';
import type { FontUse, Type } from './type.ts';

/** Words in one font, or one icon. Lengths are for a size of 1. */
export interface Run {
  readonly words: string;
  readonly use: FontUse | 'icon';
  readonly x: number;
  readonly width: number;
}

export type Span = Pick<Run, 'words' | 'use'>;
type Atom = Omit<Run, 'x'>;
/** What stays together on a line, such as `+2{coin},`. */
type Word = readonly Atom[];

export interface Fitted {
  readonly size: number;
  readonly lines: readonly (readonly Run[])[];
  /** If not, the last line ends in an ellipsis. */
  readonly fits: boolean;
}

export interface Room {
  readonly width: number;
  readonly height: number;
  readonly size: number;
  readonly floor: number;
  readonly use: FontUse;
  readonly leading: number;
}

export const ICON_WIDTH = 1.16;
export const MARK = /\{([^{}\s][^{}]{0,23})\}/gu;
const MARKUP = /(\*\*.+?\*\*|\{[^{}\s][^{}]{0,23}\})/u;
const SPACE = /^[^\S\u00a0]/;
/** Signs such as ♥ are drawn as their icons. */
const SIGN = /^\p{So}$/u;
const SPACE_OR_SIGN = /([^\S\u00a0]+|\p{So})/u;
const UNSEEN = /[\p{Cf}\p{Variation_Selector}]/gu;
const SHRINK = 0.95;

/** Text as it is read aloud. */
export const withoutMarks = (text: string) =>
  text.replace(MARK, ' $1').replaceAll('**', '').replace(/\s+/g, ' ').trim();

export const widthOf = (line: readonly Atom[]) => line.reduce((sum, { width }) => sum + width, 0);

function spansOf(text: string, use: FontUse): Span[] {
  // An amount stays with its icon.
  return text
    .replace(/(\d) (?=[{\p{So}])/gu, '$1\u00a0')
    .split(MARKUP)
    .flatMap((part, at): Span[] => {
      if (at % 2 === 0) return [{ words: part, use }];
      return part.startsWith('{')
        ? [{ words: part.slice(1, -1), use: 'icon' }]
        : spansOf(part.slice(2, -2), 'bold');
    });
}

export class Fitter {
  constructor(
    private readonly type: Type,
    private readonly icon: FindIcon,
  ) {}

  fit(text: string, room: Room): Fitted {
    const paragraphs = text
      .trim()
      .split(/\s*(?:\n|\\n)\s*/)
      .map((one) => this.wordsOf(spansOf(one, room.use)));
    const widest = Math.max(0, ...paragraphs.flat().map(widthOf));
    for (let size = room.size; ; size = Math.max(room.floor, size * SHRINK)) {
      const isLast = size <= room.floor;
      const width = room.width / size;
      if (widest > width && !isLast) continue;
      const most = Math.max(1, Math.floor(room.height / (size * room.leading) + 0.01));
      const lines = paragraphs.flatMap((words) => this.balanced(words, width, room.use));
      if (lines.length <= most) return { size, lines: lines.map(runsOf), fits: true };
      if (!isLast) continue;
      const last = this.withEllipsis(lines[most - 1], width, room.use);
      return { size, lines: [...lines.slice(0, most - 1), last].map(runsOf), fits: false };
    }
  }

  private atom(words: string, use: FontUse): Atom {
    return { words, use, width: this.type.measure(words, use) };
  }

  /** Lines of running text, at a size of 1. */
  flow(spans: readonly Span[], width: number): Run[][] {
    return this.wrap(this.broken(this.wordsOf(spans), width), width, 'text').map(runsOf);
  }

  private wordsOf(spans: readonly Span[]): Word[] {
    const words: Atom[][] = [[]];
    for (const { words: text, use } of spans) {
      const parts =
        use === 'icon' ? [text] : text.normalize('NFC').replace(UNSEEN, '').split(SPACE_OR_SIGN);
      for (const part of parts.filter(Boolean)) {
        const word = words[words.length - 1];
        if (use === 'icon' || (SIGN.test(part) && this.icon(part))) {
          word.push({ words: part, use: 'icon', width: ICON_WIDTH });
        } else if (SPACE.test(part)) words.push([]);
        else word.push(this.atom(part, use));
      }
    }
    return words.filter(({ length }) => length > 0);
  }

  private broken(words: readonly Word[], width: number): Word[] {
    return words.flatMap((word) => (widthOf(word) > width ? this.split(word, width) : [word]));
  }

  /** As few lines as fit, with no short one left at the end. */
  private balanced(words: readonly Word[], width: number, use: FontUse): Atom[][] {
    const parts = this.broken(words, width);
    let lines = this.wrap(parts, width, use);
    for (let share = 0.92; share > 0.5 && lines.length > 1 && lines.length < 5; share -= 0.08) {
      const narrower = this.wrap(parts, width * share, use);
      if (narrower.length > lines.length) break;
      lines = narrower;
    }
    return lines;
  }

  private wrap(words: readonly Word[], width: number, use: FontUse): Atom[][] {
    const space = this.atom(' ', use);
    const lines: Atom[][] = [];
    for (const word of words) {
      const line = lines.at(-1);
      if (line && widthOf(line) + space.width + widthOf(word) <= width) line.push(space, ...word);
      else lines.push([...word]);
    }
    return lines;
  }

  private letters(atoms: readonly Atom[]): Atom[] {
    return atoms.flatMap((atom) => {
      const { words, use } = atom;
      return use === 'icon' ? [atom] : [...words].map((letter) => this.atom(letter, use));
    });
  }

  /** A word that is wider than a line is broken, with a hyphen if it is in an alphabet. */
  private split(word: Word, width: number): Word[] {
    const parts: Atom[][] = [[]];
    for (const letter of this.letters(word)) {
      const part = parts[parts.length - 1];
      const last = part.at(-1);
      const isAlphabet = last && last.use !== 'icon' && /\p{Cased}/u.test(last.words);
      const hyphen = isAlphabet ? [this.atom('-', last.use)] : [];
      if (last && widthOf([...part, letter, ...hyphen]) > width) {
        part.push(...hyphen);
        parts.push([letter]);
      } else part.push(letter);
    }
    return parts;
  }

  private withEllipsis(line: readonly Atom[], width: number, use: FontUse): Atom[] {
    const letters = [...this.letters(line), this.atom('…', use)];
    while (letters.length > 1 && widthOf(letters) > width) letters.splice(-2, 1);
    return letters;
  }
}

/** Joins neighbours in one font. A run never starts with a space, which SVG would drop. */
function runsOf(line: readonly Atom[]): Run[] {
  const runs: Run[] = [];
  let x = 0;
  for (const atom of line) {
    const last = runs.at(-1);
    const isSpace = atom.words === ' ';
    if (last && last.use !== 'icon' && (last.use === atom.use || isSpace)) {
      runs[runs.length - 1] = {
        ...last,
        words: last.words + atom.words,
        width: last.width + atom.width,
      };
    } else if (!isSpace) runs.push({ ...atom, x });
    x += atom.width;
  }
  return runs;
}
