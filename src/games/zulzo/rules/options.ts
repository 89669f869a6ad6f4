import { z } from 'zod';
import cellars from '../content/cellars.json' with { type: 'json' };
import { CAST } from './floor.ts';

const TOPICS = ['door', 'number', 'kind', 'position', 'room', 'speaker', 'colour'] as const;
export type Topic = (typeof TOPICS)[number];

const MOST_DOORS_A_ROOM = 4;
const MOST_SPEAKERS_A_ROOM = 3;

const count = (min: number, max: number, start: number, description: string) =>
  z.int().min(min).max(max).default(start).meta({ description });

const recipeFields = z.strictObject({
  area: count(0, 3, 0, 'The scenery, and the names of the rooms.'),
  rooms: count(1, 3, 1, 'Rooms in a row.'),
  doors: count(2, 9, 2, 'One of them is safe.'),
  speakers: count(0, CAST.length, 1, 'Inhabitants to question.'),
  lines: count(1, 3, 1, 'What each speaker says about the doors.'),
  dizzy: count(0, CAST.length, 0, 'Speakers who are seen to be mistaken.'),
  buckets: count(0, 3, 0, 'Speakers of whom only others can tell whether they are mistaken.'),
  walls: count(0, 3, 0, 'Walls with writing.'),
  pads: count(0, 3, 0, 'Sound pads. Each gives a clue when it is answered.'),
  notes: count(2, 8, 3, 'The length of a pad’s tune.'),
  pitches: count(2, 4, 2, 'Sound buttons.'),
  topics: z.array(z.enum(TOPICS)).min(1).max(12).default(['door']).meta({
    description: 'What lines speak of. The first always comes up; repeat one to favour it.',
  }),
  pairs: count(0, 100, 0, 'The percentage of new lines that join two traits.'),
  depth: count(1, 4, 1, 'The fewest clues that may settle the door, where the rest allows it.'),
});

/** What one puzzle is made from. */
export type Recipe = z.infer<typeof recipeFields>;

function faultOf(recipe: Recipe): [keyof Recipe, string] | undefined {
  const { rooms, doors, speakers, lines, dizzy, buckets, walls, pads } = recipe;
  if (doors < 2 * rooms || doors > MOST_DOORS_A_ROOM * rooms)
    return ['doors', `each room needs 2 to ${MOST_DOORS_A_ROOM} doors`];
  if (speakers > MOST_SPEAKERS_A_ROOM * rooms)
    return ['speakers', `a room holds at most ${MOST_SPEAKERS_A_ROOM} speakers`];
  if (walls > rooms) return ['walls', 'a room has at most one written wall'];
  if (pads > rooms) return ['pads', 'a room has at most one pad'];
  if (dizzy + buckets > speakers) return ['dizzy', 'dizzy and buckets outnumber the speakers'];
  if (buckets > 0 && buckets === speakers) return ['buckets', 'one speaker must go without'];
  if (1 << (speakers * lines + walls + pads) < doors)
    return ['doors', 'there are too few clues to tell so many doors apart'];
  return undefined;
}

export const recipeSchema = recipeFields.superRefine((recipe, context) => {
  const fault = faultOf(recipe);
  if (fault) context.addIssue({ code: 'custom', path: [fault[0]], message: fault[1] });
});

export const levelSchema = z.strictObject({
  id: z.string().min(1).max(40),
  title: z.string().min(1).max(60),
  endless: z.boolean().default(false).meta({
    description: 'The last four puzzles come round for ever, and one fall ends the climb.',
  }),
  puzzles: z.array(recipeSchema).min(1).max(32),
});

export type Level = z.infer<typeof levelSchema>;

/** A level as the content files have it: what its puzzles share is written once. */
export interface LevelSource {
  readonly id: string;
  readonly title: string;
  readonly shared: object;
  readonly puzzles: readonly object[];
}

export function readLevel({ id, title, shared, puzzles }: LevelSource): Level {
  return levelSchema.parse({ id, title, puzzles: puzzles.map((own) => ({ ...shared, ...own })) });
}

export const optionsSchema = z.strictObject({
  level: levelSchema.default(readLevel(cellars[0])).meta({ advanced: true }),
  lives: count(1, 5, 2, 'Lives in each puzzle.'),
});

export type Options = z.infer<typeof optionsSchema>;

const ENDLESS_ROUND = 4;

export function recipeAt({ puzzles }: Level, index: number): Recipe {
  const round = puzzles.slice(-ENDLESS_ROUND);
  return puzzles.at(index) ?? round[(index - puzzles.length) % round.length];
}
