import type { Area, Box } from '../pack.ts';
import type { Parts } from '../parts.ts';

export const EDGE = 5;

/** How much of a mat is shown. A bare one has only its name and counters. */
export type Detail = 'own' | 'rival' | 'brief' | 'bare';

export interface MatBox {
  readonly box: Box;
  readonly detail: Detail;
  /** Whether its name stands beside its zones. */
  readonly isBeside?: boolean;
}

export interface Arrangement {
  readonly kind: 'wide' | 'tall' | 'short';
  /** More than the screen's, if there was no way to fit it all. */
  readonly height: number;
  /** By seat. */
  readonly mats: readonly MatBox[];
  readonly middle: Box;
  readonly bar: Box;
  readonly fan: Box | undefined;
  readonly log: Box | undefined;
}

export interface Screen {
  readonly parts: Parts;
  readonly near: number;
  readonly width: number;
  readonly height: number;
  readonly middle: Area;
  /** The widths of a mat's score and counters. */
  readonly counters: readonly number[];
}
