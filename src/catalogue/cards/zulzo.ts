import type { Card } from '../card.ts';

export const card: Card = {
  id: 'zulzo',
  title: 'Tower of Zulzo',
  tagline:
    'Do not climb this tower. Its servants, walls, bells and colours never lie, and the demon at the top does not want to meet you.',
  tags: ['1 player', '16 levels', 'Logic'],
  hasTutorial: false,
  solo: true,
  pages: {
    tower: {
      title: 'Levels',
      listed: true,
      load: () => import('../../games/zulzo/view/tower-page.tsx'),
    },
  },
  poster: () => import('../../games/zulzo/view/poster.tsx'),
  load: () => import('../../games/zulzo/view/index.ts'),
};
