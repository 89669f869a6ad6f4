import { createContext } from 'react';
import type { Spot } from './fan.ts';
import type { Happenings } from './happenings.ts';

export const HappeningsContext = createContext<Happenings | undefined>(undefined);

/** What a zone tells each piece that lies in it. */
export interface Berth {
  readonly spot: Spot;
  /** The zone's label. */
  readonly zone: string;
  readonly place: number;
  /** Whether others cover part of it. */
  readonly isCovered?: boolean;
  /** The zone or the cell is the control, and the piece only its picture. */
  readonly isPicture?: boolean;
}

export const BerthContext = createContext<Berth | undefined>(undefined);
