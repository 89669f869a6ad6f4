import { create, type Font } from 'fontkit';
import { InputError, messageOf, quote } from '../engine/errors.ts';
import { cached, FAMILIES, FONT_USES, type FontUse, type Type } from '../faces/type.ts';

export interface FontFile {
  /** The author's name for it. A standard font has none. */
  readonly name: string | undefined;
  readonly bytes: Uint8Array;
}

export interface PrintFont extends FontFile {
  /** What drawings call it. */
  readonly family: string;
  readonly font: Font;
}

/** The fonts that a game is printed in, measured from their files. */
export class Fonts {
  readonly all: readonly PrintFont[];
  readonly type: Type;

  constructor(fileOf: (use: FontUse) => FontFile) {
    this.all = FONT_USES.map((use) => {
      const file = fileOf(use);
      return {
        ...file,
        font: open(file),
        family: file.name ? `${FAMILIES[use]} Own` : FAMILIES[use],
      };
    });
    this.type = cached({
      font: (use) => ({ fontFamily: this.of(use).family }),
      measure: (words, use) => {
        const { font } = this.of(use);
        return font.layout(words).advanceWidth / font.unitsPerEm;
      },
    });
  }

  of(use: FontUse): PrintFont {
    return this.all[FONT_USES.indexOf(use)];
  }

  /** An author's own `<text>` may name any family, or none. It gets the text font. */
  named(family: string | undefined, isBold = false): PrintFont {
    return this.all.find((one) => one.family === family) ?? this.of(isBold ? 'bold' : 'text');
  }

  /** The characters in a drawing's markup that their fonts can't show. */
  lackedBy(markup: string): string[] {
    const texts = [...markup.matchAll(/<text\b([^>]*)>(.*?)<\/text>/gs)];
    const lacked = texts.flatMap(([, attributes, words]) => {
      const { font } = this.named(/font-family="(.*?)"/.exec(attributes)?.[1]);
      const letters = words.replace(/<.*?>|&#?\w+;|\s/g, '');
      return [...letters].filter(
        (letter) => !font.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0),
      );
    });
    return [...new Set(lacked)];
  }
}

function open({ name = 'A standard font', bytes }: FontFile): Font {
  try {
    const font = create(bytes);
    if (!('layout' in font)) throw new Error('it is a collection of fonts');
    font.layout('A');
    return font;
  } catch (error) {
    throw new InputError(`The font ${quote(name)} can't be read: ${messageOf(error)}`);
  }
}
