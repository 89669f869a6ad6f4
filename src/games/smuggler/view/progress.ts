import { z } from 'zod';
import { defineStore, type Result } from '../../../ui/index.ts';
import { missionOf, MISSIONS, starsFor, type Mission } from '../rules/campaign.ts';
import type { Options } from '../rules/game.ts';
import type { State } from '../rules/state.ts';

const bestSchema = z.object({ flights: z.int().min(0) });

type Bests = Awaited<ReturnType<typeof bests.list>> | undefined;

/** The fewest flights in which each level was won, by its id. */
export const bests = defineStore({
  name: 'smuggler.bests',
  noun: 'Smuggler result',
  version: 1,
  schema: bestSchema,
  merge: (newer, older) => (older.flights < newer.flights ? older : newer),
});

export async function recordResult({ view, options, players }: Result<State, Options>) {
  const mission = missionOf(options.level);
  if (!view.won || !mission || players[0].bot) return;
  await bests.update(mission.id, (best) => ({
    flights: Math.min(view.flights, best?.flights ?? Infinity),
  }));
}

/** 0 for a level that is not yet won. */
export function starsOf(listing: Bests, { id, level }: Mission): number {
  const best = listing?.records.find(({ key }) => key === id)?.value;
  return best ? starsFor(best.flights, level.par ?? best.flights) : 0;
}

export function nextMission(listing: Bests): Mission | undefined {
  return MISSIONS.find((mission) => starsOf(listing, mission) === 0);
}
