// What this browser remembers of the campaign, and of the designer's formulas.
import { z } from 'zod';
import { resolveOptions, type Changes } from '../../../engine/index.ts';
import { defineStore, type MatchRequest, type Result } from '../../../ui/index.ts';
import { loadoutFault, loadoutsSchema } from '../rules/armoury.ts';
import { chapterIndex, CHAPTERS, partyAfter } from '../rules/campaign.ts';
import type { Party } from '../rules/encounter.ts';
import { benchSchema, type Formulas } from '../rules/formula-file.ts';
import { nyqist } from '../rules/game.ts';
import { STANDARD_FORMULAS, type Options } from '../rules/options.ts';
import type { View } from '../rules/view.ts';

export const STANDARD = resolveOptions(nyqist);

/** The key in a store that has one record. */
export const ONLY = 'current';

/** By the match's seed, so that hearing of a match twice gives no more experience. */
export const victories = defineStore({
  name: 'nyqist.victories',
  noun: 'Victory at Nyqist',
  version: 1,
  schema: z.object({ battle: z.string(), beats: z.int() }),
  merge: (newer, older) => (older.beats < newer.beats ? older : newer),
});

const campSchema = z.object({
  mode: z.enum(['wait', 'active']),
  pace: z.int().min(3).max(20),
  /** With none, the party takes what each battle suggests. */
  loadouts: loadoutsSchema.nullable(),
});

export type Camp = z.infer<typeof campSchema>;

export const FIRST_CAMP: Camp = { mode: 'wait', pace: STANDARD.pace, loadouts: null };

export const camps = defineStore({
  name: 'nyqist.camp',
  noun: 'Nyqist party',
  version: 1,
  schema: campSchema,
  merge: 'fields',
  usual: FIRST_CAMP,
});
export const benches = defineStore({
  name: 'nyqist.formulas',
  noun: 'Nyqist formulas',
  version: 1,
  schema: benchSchema,
  merge: 'parts',
  usual: { formulas: STANDARD_FORMULAS, pins: [] },
});

export interface Progress {
  readonly wins: readonly { readonly battle: string; readonly beats: number }[];
  readonly camp: Camp;
  readonly formulas: Formulas;
}

export async function loadProgress(): Promise<Progress> {
  const [won, camp, bench] = await Promise.all([victories.list(), camps.list(), benches.list()]);
  return {
    wins: won.records.map(({ value }) => value),
    camp: camp.records.at(0)?.value ?? FIRST_CAMP,
    formulas: bench.records.at(0)?.value.formulas ?? STANDARD_FORMULAS,
  };
}

export async function keepMode(mode: Camp['mode']): Promise<void> {
  const { camp } = await loadProgress();
  await camps.put(ONLY, { ...camp, mode });
}

/** The first chapter that is not won, or the number of chapters. */
export function frontier({ wins }: Progress): number {
  const index = CHAPTERS.findIndex(
    ({ encounter }) => !wins.some(({ battle }) => battle === encounter.id),
  );
  return index < 0 ? CHAPTERS.length : index;
}

export function partyFor({ wins, camp }: Progress, chapter: number): Party {
  const party = partyAfter(wins.flatMap(({ battle }) => CHAPTERS[chapterIndex(battle)] ?? []));
  const loadouts = [camp.loadouts, CHAPTERS[chapter].suggested].find(
    (wanted) => wanted && !loadoutFault(STANDARD, wanted, party.armoury),
  );
  return { ...party, loadouts: loadouts ?? party.loadouts };
}

export const houseRules = ({ camp: { mode, pace }, formulas }: Progress): Changes => ({
  mode,
  pace,
  formulas,
});

export function requestFor(
  progress: Progress,
  chapter = Math.min(frontier(progress), CHAPTERS.length - 1),
): MatchRequest {
  return {
    level: CHAPTERS[chapter].encounter.id,
    changes: { ...houseRules(progress), party: partyFor(progress, chapter) },
  };
}

export async function recordVictory({
  outcome,
  options,
  view,
  seed,
}: Result<View, Options>): Promise<void> {
  const battle = options.level.id;
  if (outcome.reason !== 'victory' || view.table || chapterIndex(battle) < 0) return;
  await victories.put(`${battle}/${seed}`, { battle, beats: view.battle.time });
}

/** The party's next battle, under a designer's formulas. */
export async function trialOf(formulas: Formulas): Promise<MatchRequest> {
  return requestFor({ ...(await loadProgress()), formulas });
}
