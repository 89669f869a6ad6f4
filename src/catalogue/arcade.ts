import type { ComponentType } from 'react';
import { unknownName } from '../engine/errors.ts';
import { Poster as XandoPoster } from '../games/xando/view/poster.tsx';
import type { Presentation } from '../ui/index.ts';

/** A game on the front page. All but `load` is in the first download, so keep it light. */
export interface Card {
  readonly id: string;
  readonly title: string;
  readonly tagline: string;
  /** A few short facts: players, length, kind. */
  readonly tags: readonly string[];
  readonly hasTutorial: boolean;
  /** Whether to offer online play: for turn-based games with company. */
  readonly online?: boolean;
  /** Drawn to cover a box of about 4 by 3. */
  readonly Illustration: ComponentType;
  load(): Promise<{ default: Presentation }>;
}

export const cards: readonly Card[] = [
  {
    id: 'xando',
    title: 'XANDO',
    tagline:
      'Tic-tac-toe with its gloves on. Nine boards, a hand of powers, and every mark tells your opponent where to go.',
    tags: ['1–2 players', '10 minutes', 'Strategy'],
    hasTutorial: true,
    online: true,
    Illustration: XandoPoster,
    load: () => import('../games/xando/view/index.ts'),
  },
];

export async function loadPresentation(id: string): Promise<Presentation> {
  const card = cards.find((candidate) => candidate.id === id);
  const ids = cards.map((known) => known.id);
  if (!card) throw unknownName('game', id, ids);
  return (await card.load()).default;
}
