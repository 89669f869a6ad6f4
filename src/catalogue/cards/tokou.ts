import type { Card } from '../card.ts';

export const card: Card = {
  id: 'tokou',
  title: 'Tokou Fight',
  tagline:
    'Plan your blows in secret, chain them into combos, and watch the fox, the ogre and the crow fight it out.',
  tags: ['1–2 players', '5 minutes', 'Card duel'],
  hasTutorial: true,
  online: true,
  pages: {
    ranked: {
      title: 'Ranked matches',
      load: () => import('../../games/tokou/view/ranked/page.tsx'),
    },
  },
  poster: () => import('../../games/tokou/view/poster.tsx'),
  load: () => import('../../games/tokou/view/index.ts'),
};
