import { z } from 'zod';
import { InputError } from '../../engine/errors.ts';
import { sameData } from '../../engine/json.ts';
import { matchFileSchema, MAX_MOVES } from '../../engine/match-format.ts';
import { unpackRepeats } from '../../engine/repeats.ts';
import { phrase, t } from '../../ui/language/words.ts';
import { originSchema } from '../../ui/origin.ts';
import { Records } from '../../ui/storage/records.ts';
import { WorkingCopy } from '../../ui/storage/working-copy.ts';
import { occupantSchema } from '../session/seats.ts';

const savedMatchSchema = z.object({
  file: matchFileSchema,
  /** Moves that were undone, and can be redone. */
  undone: z.array(z.string()),
  seats: z.array(occupantSchema),
  finished: z.boolean(),
  /** Time played. */
  milliseconds: z.number().min(0).optional(),
  hints: z.int().min(0).optional(),
  rewinds: z.int().min(0).optional(),
  /** In milliseconds since 1970. */
  savedAt: z.int().min(0).max(8.64e15),
  /** The first release noted neither this nor the title. */
  origin: originSchema.optional(),
  /** The name of its level, or empty. */
  title: z.string().optional(),
  /** Whether it is the older of two ways in which one match went on. */
  isCopy: z.boolean().optional(),
});

export type SavedMatch = z.infer<typeof savedMatchSchema>;

type Line = Pick<SavedMatch, 'file' | 'undone'>;

/** Whether `whole` is the same match as `part`, played as far or further. Undone moves count. */
export function continues(whole: Line, part: Line): boolean {
  const setUp = ({ file: { game, options, seed } }: Line) => ({ game, options, seed });
  if (!sameData(setUp(whole), setUp(part))) return false;
  try {
    const [long, short] = [whole, part].map(({ file, undone }) =>
      unpackRepeats([...file.moves, ...undone], MAX_MOVES, t('Saved match')),
    );
    return short.every((turn, index) => turn === long[index]);
  } catch {
    return false;
  }
}

/** Of two with the same moves, the later says where the player stands: they may have gone back. */
function longerMatch(newer: SavedMatch, older: SavedMatch): SavedMatch | undefined {
  const [first, second] = older.savedAt > newer.savedAt ? [older, newer] : [newer, older];
  if (continues(first, second)) return first;
  return continues(second, first) ? second : undefined;
}

export const savedMatches = new Records({
  name: 'matches',
  noun: phrase('Saved match'),
  version: 1,
  schema: savedMatchSchema,
  merge: longerMatch,
  copy: (older) => ({ ...older, isCopy: true }),
});

/** The latest match, and any that the browser has not stored, so that play goes on without storage. */
const copies = new Map<string, WorkingCopy<SavedMatch>>();

export function matchCopy(id: string): WorkingCopy<SavedMatch> {
  const copy = copies.get(id) ?? new WorkingCopy(savedMatches, id);
  for (const [key, { isUnsaved }] of copies) if (!isUnsaved) copies.delete(key);
  copies.set(id, copy);
  return copy;
}

export async function loadMatch(copy: WorkingCopy<SavedMatch>): Promise<SavedMatch> {
  const saved = await copy.load();
  if (saved) return saved;
  throw new InputError(t('That match is not saved in this browser. To pass one on, export it.'));
}

export const isPlayed = ({ file, undone }: SavedMatch) => file.moves.length + undone.length > 0;
