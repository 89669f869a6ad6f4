import type { Card } from '../card.ts';

export const card: Card = {
  id: 'xando',
  title: 'XANDO',
  tagline:
    'Tic-tac-toe with its gloves on. Nine boards, a hand of powers, and every mark tells your opponent where to go.',
  tags: ['1–2 players', '10 minutes', 'Strategy'],
  hasTutorial: true,
  online: true,
  poster: () => import('../../games/xando/view/poster.tsx'),
  load: () => import('../../games/xando/view/index.ts'),
};
