import type { Card } from '../card.ts';

export const card: Card = {
  id: 'smuggler',
  title: 'Smuggler',
  tagline:
    'A fox, a hen, the last dragon egg in the galaxy, and a ship that is far too small. Get it all past customs uneaten.',
  tags: ['1 player', '28 levels', 'Puzzle'],
  hasTutorial: false,
  solo: true,
  pages: {
    campaign: {
      title: 'Campaign',
      listed: true,
      load: () => import('../../games/smuggler/view/campaign-page.tsx'),
    },
    editor: {
      title: 'Level editor',
      listed: true,
      load: () => import('../../games/smuggler/tools/editor-page.tsx'),
    },
    generator: {
      title: 'Generator',
      load: () => import('../../games/smuggler/tools/generator-page.tsx'),
    },
    pacing: { title: 'Pacing', load: () => import('../../games/smuggler/tools/pacing-page.tsx') },
    level: {
      title: 'A shared level',
      load: () => import('../../games/smuggler/tools/level-page.tsx'),
    },
  },
  poster: () => import('../../games/smuggler/view/poster.tsx'),
  load: () => import('../../games/smuggler/view/index.ts'),
};
