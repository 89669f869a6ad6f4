import { z } from 'zod';
import story from '../content/story.json' with { type: 'json' };
import type { View } from '../rules/view.ts';

const beats = z.array(
  z.object({ who: z.enum(['zulzo', 'angelo', 'tower', 'friends', 'dawn']), text: z.string() }),
);

export type Beat = z.infer<typeof beats>[number];

/** What is said before each level, by its id. */
export const SCENES = new Map(
  Object.entries(story.scenes).map(([id, scene]) => [id, beats.parse(scene)]),
);

export const ENDING = beats.parse(story.ending);

export function taunt(occasion: keyof typeof story.taunts, { floor, climb }: View): string {
  const lines = story.taunts[occasion];
  return lines[
    (floor.doors.length + floor.doors[0].number + climb.index * 3 + climb.falls) % lines.length
  ];
}
