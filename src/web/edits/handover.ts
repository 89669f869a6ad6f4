// Takes the match in play across an edit of its rules or its level.
import { z } from 'zod';
import { applyChanges } from '../../engine/changes.ts';
import { Match, resolveOptions, type Game } from '../../engine/index.ts';
import { isRecord, sameData } from '../../engine/json.ts';
import type { Edits } from '../../engine/online/lineup.ts';
import type { Presentation } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import { originSchema } from '../../ui/origin.ts';
import type { LocalSession } from '../session/local-session.ts';
import { occupantSchema } from '../session/seats.ts';
import { replayMoves, type Replayed } from '../tuning/replay-under.ts';

const changesSchema = z.record(z.string(), z.unknown());

/** Options are held as a level and changes to it, so that an edit of any other default shows. */
export const handoverSchema = z.object({
  matchId: z.string(),
  seed: z.string(),
  seats: z.array(occupantSchema),
  origin: originSchema.optional(),
  level: z.string().optional(),
  changes: changesSchema,
  /** From the game's `carryOver`, in which case no move is made again. */
  carried: changesSchema.optional(),
  moves: z.array(z.object({ seat: z.int(), text: z.string() })),
});

export type Handover = z.infer<typeof handoverSchema>;

function baseOptions(game: Game, edits: Edits, level: string | undefined): unknown {
  const isKnown = game.levels?.some(({ id }) => id === level);
  return isKnown
    ? resolveOptions(game, {}, level)
    : resolveOptions(game, edits.changes, edits.level);
}

function differences(base: unknown, value: unknown, path: string[] = []): [string, unknown][] {
  if (sameData(base, value)) return [];
  const isAlike =
    isRecord(base) &&
    isRecord(value) &&
    (path.length === 0 || sameData(Object.keys(base), Object.keys(value)));
  if (!isAlike) return [[path.join('.'), value]];
  return Object.keys(value).flatMap((key) => differences(base[key], value[key], [...path, key]));
}

export function handOver(
  matchId: string,
  { match, seats }: LocalSession,
  presentation: Presentation,
  edits: Edits,
): Handover {
  const { game, options, seed } = match;
  const [nearest] = [undefined, ...(game.levels ?? []).map(({ id }) => id)]
    .map((level) => ({ level, changes: differences(baseOptions(game, edits, level), options) }))
    .sort((a, b) => a.changes.length - b.changes.length);
  // What the host reads from a file always comes from that file.
  const isFromFile = (key: string) => key in edits.changes && key in (game.files ?? {});
  const own = nearest.changes.filter(([path]) => !isFromFile(path.split('.')[0]));
  const carried = match.outcome ? undefined : presentation.carryOver?.(match.view(0));
  const played = presentation.carryOver ? [] : match.log.slice(0, match.position);
  return {
    ...{ matchId, seed, carried, level: nearest.level },
    seats: [...seats],
    changes: Object.fromEntries(own),
    moves: played.map(({ seat, text }) => ({ seat, text })),
  };
}

/** The match under the game as it now is. */
export function takeOver(game: Game, edits: Edits, handover: Handover): Replayed {
  const { level, changes, carried, seed, moves } = handover;
  let options = baseOptions(game, edits, level);
  const dropped: string[] = [];
  for (const [path, value] of Object.entries({ ...changes, ...carried })) {
    try {
      options = applyChanges(game.options, options, { [path]: value }, 'option');
    } catch {
      dropped.push(path);
    }
  }
  const replayed = replayMoves(new Match(game, { options, seed }), moves);
  const account = moves.length === 0 ? t('Reloaded.') : replayed.account;
  const loss =
    dropped.length > 0
      ? ` ${t('Your setting of {dropped} no longer fits.', { dropped: dropped.join(', ') })}`
      : '';
  return { ...replayed, account: account + loss };
}
