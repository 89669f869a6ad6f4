import type { ComponentType } from 'react';
import type { GamePage, Presentation } from '../ui/index.ts';

/** A game on the front page. All but what it loads is in the first download, so keep it light. */
export interface Card {
  readonly id: string;
  readonly title: string;
  readonly tagline: string;
  /** A few short facts: players, length, kind. */
  readonly tags: readonly string[];
  readonly hasTutorial: boolean;
  /** Whether to offer online play: for turn-based games with company. */
  readonly online?: boolean;
  /** A game for one person, which needs no set-up screen. */
  readonly solo?: boolean;
  readonly pages?: Readonly<Record<string, GamePage>>;
  /** Loads, by language, the translations of what the arcade shows of it: its levels' titles, say. */
  readonly words?: Readonly<Record<string, () => Promise<Readonly<Record<string, string>>>>>;
  /** Loads a picture that is drawn to cover a box of about 4 by 3. */
  poster(): Promise<{ Poster: ComponentType }>;
  load(): Promise<{ default: Presentation }>;
}
