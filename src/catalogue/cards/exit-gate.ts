import type { Card } from '../card.ts';

export const card: Card = {
  id: 'exit-gate',
  title: 'Exit Gate',
  tagline:
    'One of you sees the maze, one knows the answer, and one has the controls. Start talking.',
  tags: ['1–3 players', '5 minutes', 'Co-operative'],
  hasTutorial: false,
  online: true,
  pages: {
    gates: {
      title: 'Daily and runs',
      listed: true,
      load: () => import('../../games/exit-gate/view/gates-page.tsx'),
    },
  },
  poster: () => import('../../games/exit-gate/view/poster.tsx'),
  load: () => import('../../games/exit-gate/view/index.ts'),
};
