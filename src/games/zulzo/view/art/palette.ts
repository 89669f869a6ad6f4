import type { Colour } from '../../rules/colours.ts';

export const INK = '#1b1020';
export const BONE = '#f6ecd4';
export const GOLD = '#f5c451';
export const SLIME = '#c6f26b';

export const PAINTS: Readonly<Record<Colour, string>> = {
  red: '#ee2b2b',
  yellow: '#ffe11f',
  green: '#22bd3c',
  cyan: '#2ee6f0',
  blue: '#2f55ff',
  magenta: '#f23ae0',
};

/** The ink line round every figure. */
export const OUTLINE = {
  stroke: INK,
  strokeWidth: 2.5,
  strokeLinejoin: 'round',
  strokeLinecap: 'round',
} as const;
