import { z } from 'zod';
import { defineStore, type Finish, type Listing, type Result } from '../../../ui/index.ts';
import type { Level, Options } from '../rules/options.ts';
import { puzzlesSolved } from '../rules/state.ts';
import { DAILY, ENDLESS, TOWER } from '../rules/tower.ts';
import type { View } from '../rules/view.ts';

const bestSchema = z.object({ solved: z.int().min(0), slips: z.int().min(0) });
export type Best = z.infer<typeof bestSchema>;

/** The best climb of each level, by its id. A daily climb is kept by its seed. */
export const bests = defineStore({
  name: 'zulzo.bests',
  noun: 'Tower of Zulzo result',
  version: 1,
  schema: bestSchema,
  merge: (newer, older) =>
    (newer.solved - older.solved || older.slips - newer.slips) > 0 ? newer : older,
});

export async function recordResult({
  view,
  options: { level },
  players,
  seed,
}: Result<View, Options>) {
  if (players[0].bot || ![...TOWER, ENDLESS, DAILY].some(({ id }) => id === level.id)) return;
  const key = level.id === DAILY.id ? seed : level.id;
  const result = { solved: puzzlesSolved(view.climb), slips: view.climb.slips };
  await bests.update(key, (best) =>
    best && (result.solved - best.solved || best.slips - result.slips) <= 0 ? best : result,
  );
}

export function bestOf(listing: Listing<Best> | undefined, id: string): Best | undefined {
  return listing?.records.find(({ key }) => key === id)?.value;
}

export function nextLevel(listing: Listing<Best> | undefined): Level | undefined {
  return TOWER.find(({ id }) => !bestOf(listing, id));
}

export function atSummit({
  view,
  options: { level },
}: Omit<Finish<View, Options>, 'outcome'>): boolean {
  return level.id === TOWER.at(-1)?.id && puzzlesSolved(view.climb) === level.puzzles.length;
}

export function slipsText(slips: number): string {
  if (slips === 0) return 'No life lost';
  return slips === 1 ? '1 life lost' : `${slips} lives lost`;
}

export const floorsText = (count: number) => (count === 1 ? '1 floor' : `${count} floors`);
