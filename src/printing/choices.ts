import type { Size } from '../faces/sizes.ts';

export const PAPERS = { a4: [210, 297], letter: [215.9, 279.4] } as const satisfies Record<
  string,
  Size
>;

export const PARTS = ['cards', 'tokens', 'boards', 'rules', 'scores'] as const;

export type Part = (typeof PARTS)[number];

export const USUAL_BLEED = 3;

export interface Choices {
  readonly paper: keyof typeof PAPERS;
  /** Of a card, in place of the look's. */
  readonly size?: Size;
  /** In millimetres. */
  readonly bleed: number;
  /** Whether every other page is the back of the one before. */
  readonly backs: boolean;
  readonly savesInk: boolean;
  readonly parts: readonly Part[];
}
