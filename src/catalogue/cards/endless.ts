import type { Card } from '../card.ts';

export const card: Card = {
  id: 'endless',
  title: 'Endless',
  tagline: 'Tic-tac-toe that grows instead of drawing. A line scores only if you spot it yourself.',
  tags: ['1–2 players', '10 minutes', 'Cosy'],
  hasTutorial: true,
  online: true,
  poster: () => import('../../games/endless/view/poster.tsx'),
  load: () => import('../../games/endless/view/index.ts'),
};
