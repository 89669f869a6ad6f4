import type { Card } from '../card.ts';

export const card: Card = {
  id: 'syslogic',
  title: 'sys:logic',
  tagline:
    'The lamp, the vacuum and the garden robot have lost their minds. Wire them back to life, one little block at a time.',
  tags: ['1 player', '15 quests', 'English, Deutsch'],
  hasTutorial: false,
  solo: true,
  pages: {
    quests: {
      title: 'Quests',
      listed: true,
      load: () => import('../../games/syslogic/view/quests-page.tsx'),
    },
    editor: {
      title: 'Quest editor',
      listed: true,
      load: () => import('../../games/syslogic/tools/editor-page.tsx'),
    },
    exhibition: {
      title: 'Exhibition',
      listed: true,
      load: () => import('../../games/syslogic/tools/exhibition-page.tsx'),
    },
    world: {
      title: 'Exhibition world',
      bare: true,
      load: () => import('../../games/syslogic/tools/world-page.tsx'),
    },
    grid: {
      title: 'Exhibition grid',
      bare: true,
      load: () => import('../../games/syslogic/tools/grid-page.tsx'),
    },
  },
  words: { de: async () => (await import('../../games/syslogic/content/arcade-words.ts')).GERMAN },
  poster: () => import('../../games/syslogic/view/poster.tsx'),
  load: () => import('../../games/syslogic/view/index.ts'),
};
