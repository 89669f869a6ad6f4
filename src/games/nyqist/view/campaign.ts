import { z } from 'zod';
import { resolveOptions } from '../../../engine/index.ts';
import { defineCampaign, defineStore, useRecord, type Progress } from '../../../ui/index.ts';
import { loadoutFault, loadoutsSchema } from '../rules/armoury.ts';
import { chapterIndex, CHAPTERS, partyAfter } from '../rules/campaign.ts';
import type { Party } from '../rules/encounter.ts';
import { nyqist } from '../rules/game.ts';

export const STANDARD = resolveOptions(nyqist);

/** The key in a store that has one record. */
export const ONLY = 'current';

const campSchema = z.object({
  mode: z.enum(['wait', 'active']),
  pace: z.int().min(3).max(20),
  /** With none, the party takes what each battle suggests. */
  loadouts: loadoutsSchema.nullable(),
});

export type Camp = z.infer<typeof campSchema>;

const FIRST_CAMP: Camp = { mode: 'wait', pace: STANDARD.pace, loadouts: null };

const camps = defineStore({
  name: 'nyqist.camp',
  noun: 'Nyqist party',
  version: 1,
  schema: campSchema,
  merge: 'fields',
  usual: FIRST_CAMP,
});

/** The party's camp, `undefined` until it is read, and the way to change it. */
export function useCamp() {
  const [camp = FIRST_CAMP, keep, loaded] = useRecord(camps, ONLY);
  const change = (changes: Partial<Camp>) => keep({ ...camp, ...changes });
  return [loaded ? camp : undefined, change] as const;
}

export function partyFor({ stages }: Progress, camp: Camp, chapter: number): Party {
  const party = partyAfter(
    stages.flatMap(({ wins }, index) => Array.from({ length: wins }, () => CHAPTERS[index])),
  );
  const loadouts = [camp.loadouts, CHAPTERS[chapter].suggested].find(
    (wanted) => wanted && !loadoutFault(STANDARD, wanted, party.armoury),
  );
  return { ...party, loadouts: loadouts ?? party.loadouts };
}

export const campaign = defineCampaign({
  game: nyqist,
  bests: defineStore({
    name: 'nyqist.victories',
    noun: 'Victory at Nyqist',
    version: 1,
    schema: z.object({ battle: z.string(), beats: z.int() }),
    merge: (newer, older) => (older.beats < newer.beats ? older : newer),
  }),
  // Each win gives its experience.
  countsEveryWin: true,
  score: ({ outcome, options, view }) =>
    outcome.reason === 'victory' && !view.table
      ? { battle: options.level.id, beats: view.battle.time }
      : undefined,
  carried: {
    options: ['mode', 'pace', 'party'],
    async into(level, progress) {
      const camp = (await camps.get(ONLY).catch(() => undefined)) ?? FIRST_CAMP;
      const party = partyFor(progress, camp, chapterIndex(level));
      return { mode: camp.mode, pace: camp.pace, party };
    },
  },
});
