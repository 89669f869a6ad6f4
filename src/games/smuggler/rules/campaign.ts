import { z } from 'zod';
import { parseData } from '../../../engine/index.ts';
import honestWork from '../content/honest-work.json' with { type: 'json' };
import lastEgg from '../content/last-egg.json' with { type: 'json' };
import nothingToDeclare from '../content/nothing-to-declare.json' with { type: 'json' };
import pilgrimRoad from '../content/pilgrim-road.json' with { type: 'json' };
import { levelSchema } from './level-file.ts';
import type { Level } from './level.ts';

const chapterSchema = z.strictObject({
  title: z.string(),
  blurb: z.string(),
  levels: z.record(z.string(), levelSchema),
});

export const CHAPTERS = [honestWork, pilgrimRoad, nothingToDeclare, lastEgg].map((chapter) =>
  parseData(chapterSchema, chapter, chapter.title),
);

/** A level in its place in the campaign. */
export interface Mission {
  readonly id: string;
  /** An index into `CHAPTERS`. */
  readonly chapter: number;
  /** As players see it: "2-5". */
  readonly number: string;
  readonly level: Level;
}

export const MISSIONS: readonly Mission[] = CHAPTERS.flatMap(({ levels }, chapter) =>
  Object.entries(levels).map(([id, level], index) => {
    return { id, chapter, number: `${chapter + 1}-${index + 1}`, level };
  }),
);

/** A level that has been changed in any way is no longer the campaign's. */
export function missionOf(level: Level): Mission | undefined {
  const text = JSON.stringify(level);
  return MISSIONS.find(
    (one) => one.level.name === level.name && JSON.stringify(one.level) === text,
  );
}

export const MOST_STARS = 3;
/** Flights over par that still earn two stars: two wasted round trips. */
export const NEAR_PAR = 4;

export function starsFor(flights: number, par: number): number {
  if (flights <= par) return MOST_STARS;
  return flights <= par + NEAR_PAR ? 2 : 1;
}
