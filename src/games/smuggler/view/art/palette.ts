// The inks of an old travel poster.
export const INK = '#0b1f2a';
export const CREAM = '#fff4dc';
export const TANGERINE = '#ff8a3d';
export const GOLD = '#ffd166';
export const MINT = '#7be0c3';
export const RED = '#f0505a';
export const PINK = '#ff9ec4';
export const STEEL = '#8fb0bd';

/** Spread over a group to outline all that is in it. */
export const OUTLINE = {
  stroke: INK,
  strokeWidth: 3.5,
  strokeLinejoin: 'round',
  strokeLinecap: 'round',
} as const;
