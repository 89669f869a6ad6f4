import type { SizeName } from '../tabletop/look.ts';

/** Width and height in millimetres. */
export type Size = readonly [number, number];

export const CARD_SIZES: Readonly<Record<SizeName, Size>> = {
  poker: [63.5, 88.9],
  bridge: [57.15, 88.9],
  euro: [59, 92],
  mini: [44, 68],
  tarot: [70, 120],
  square: [70, 70],
};

export const SIZE_NAMES = ['poker', 'bridge', 'euro', 'mini', 'tarot', 'square'] as const;

/** From a mini card to a postcard, upright or square. */
export const isCardSize = ([width, height]: Size) =>
  width >= 30 && width <= 150 && height >= width && height <= Math.min(200, 2 * width);

export const SIZE_RULE = 'A card is 30 to 150 mm wide, and once to twice as high, up to 200 mm';

export const sizeOf = (size: SizeName | Size = 'poker'): Size =>
  typeof size === 'string' ? CARD_SIZES[size] : size;
