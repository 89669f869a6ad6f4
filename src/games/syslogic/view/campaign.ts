import { z } from 'zod';
import { defineCampaign, defineStore } from '../../../ui/index.ts';
import { syslogic } from '../rules/game.ts';
import { earnedBy, EVERYTHING, QUESTS } from '../rules/quests/campaign.ts';
import { circuitsIn } from './homes.ts';

export const SANDBOX = 'sandbox';

export const questOf = (id: string | undefined) => QUESTS.find((quest) => quest.id === id);

export const campaign = defineCampaign({
  game: syslogic,
  bests: defineStore({
    name: 'syslogic.quests',
    noun: 'sys:logic quest',
    version: 1,
    schema: z.literal(true),
    merge: 'newer',
  }),
  extras: [{ id: SANDBOX, title: 'Sandbox', options: { sandbox: true } }],
  after: (id) => questOf(id)?.after ?? [],
  // Only a completed quest ends a match.
  score: () => true as const,
  carried: {
    options: ['unlocked', 'circuits'],
    async into(level, { stages }) {
      if (level === SANDBOX) return { circuits: await circuitsIn('sandbox', EVERYTHING) };
      const unlocked = earnedBy(QUESTS.filter((_, index) => stages[index].standing === 'won'));
      return { unlocked, circuits: await circuitsIn('quests', unlocked) };
    },
  },
});

/** The tutorials that are complete, by id. */
export const lessons = defineStore({
  name: 'syslogic.tutorials',
  noun: 'sys:logic tutorial',
  version: 1,
  schema: z.literal(true),
  merge: 'newer',
});
