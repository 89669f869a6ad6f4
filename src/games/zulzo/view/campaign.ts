import { z } from 'zod';
import { defineCampaign, defineStore, type Finish } from '../../../ui/index.ts';
import { zulzo } from '../rules/game.ts';
import type { Options } from '../rules/options.ts';
import { puzzlesSolved } from '../rules/state.ts';
import { DAILY, ENDLESS, TOWER } from '../rules/tower.ts';
import type { View } from '../rules/view.ts';

export const campaign = defineCampaign({
  game: zulzo,
  bests: defineStore({
    name: 'zulzo.bests',
    noun: 'Tower of Zulzo result',
    version: 1,
    schema: z.object({ solved: z.int().min(0), slips: z.int().min(0) }),
    merge: (newer, older) =>
      (newer.solved - older.solved || older.slips - newer.slips) > 0 ? newer : older,
  }),
  extras: zulzo.levels?.filter(({ id }) => id === ENDLESS.id || id === DAILY.id),
  daily: DAILY.id,
  after: () => [],
  // A level ends only at its top, and the Endless Stair counts however far it got.
  score: ({ view: { climb } }) => ({ solved: puzzlesSolved(climb), slips: climb.slips }),
});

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
