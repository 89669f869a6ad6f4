export const FONT_USES = ['title', 'text', 'bold', 'italic'] as const;

export type FontUse = (typeof FONT_USES)[number];

/** The fonts of a game's faces. */
export interface Type {
  /** The width of some words at a size of 1. */
  measure(words: string, use: FontUse): number;
  /** The attributes of a `<text>`. */
  font(use: FontUse): Font;
}

export interface Font {
  readonly fontFamily: string;
  readonly fontWeight?: 'bold';
  readonly fontStyle?: 'italic';
}

/** The names inside the files in `fonts/`. */
export const FAMILIES: Readonly<Record<FontUse, string>> = {
  title: 'Playbench Title',
  text: 'Playbench Text',
  bold: 'Playbench Bold',
  italic: 'Playbench Italic',
};

const MEASURED_AT = 100;
const USUAL_WIDTH = 0.56;

/** Measures as a browser draws. Where there is no canvas, it estimates. */
export function canvasType(font: Type['font']): Type {
  const canvas = typeof OffscreenCanvas === 'undefined' ? undefined : new OffscreenCanvas(1, 1);
  const context = canvas?.getContext('2d');
  return cached({
    font,
    measure(words, use) {
      if (!context) return words.length * USUAL_WIDTH;
      const { fontFamily, fontWeight = '', fontStyle = '' } = font(use);
      context.font = `${fontStyle} ${fontWeight} ${MEASURED_AT}px ${fontFamily}`;
      return context.measureText(words).width / MEASURED_AT;
    },
  });
}

export function cached(type: Type): Type {
  const widths = new Map<string, number>();
  return {
    font: (use) => type.font(use),
    measure: (words, use) => remember(widths, `${use} ${words}`, () => type.measure(words, use)),
  };
}

export function remember<Key, Value>(known: Map<Key, Value>, key: Key, make: () => Value): Value {
  const value = known.get(key) ?? make();
  known.set(key, value);
  return value;
}
