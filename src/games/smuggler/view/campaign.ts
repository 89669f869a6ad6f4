import { z } from 'zod';
import { defineCampaign, defineStore } from '../../../ui/index.ts';
import { MISSIONS, starsFor } from '../rules/campaign.ts';
import { smuggler } from '../rules/game.ts';

export const campaign = defineCampaign({
  game: smuggler,
  bests: defineStore({
    name: 'smuggler.bests',
    noun: 'Smuggler result',
    version: 1,
    schema: z.object({ flights: z.int().min(0) }),
    merge: (newer, older) => (older.flights < newer.flights ? older : newer),
  }),
  after: () => [],
  score: ({ view }) => (view.won ? { flights: view.flights } : undefined),
  stars: ({ flights }, id) =>
    starsFor(flights, MISSIONS.find((mission) => mission.id === id)?.level.par ?? flights),
});
