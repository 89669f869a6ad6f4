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
import { tablesOf } from '../tuning/tables.ts';

const changesSchema = z.record(z.string(), z.unknown());

/** Options are held as a level and changes to it, so that an edit of any other default shows. */
export const handoverSchema = z.object({
  matchId: z.string(),
  seed: z.string(),
  seats: z.array(occupantSchema),
  origin: originSchema.optional(),
  level: z.string().optional(),
  changes: changesSchema,
  /** The paths of cells that were emptied, which JSON would leave out of `changes`. */
  cleared: z.array(z.string()).default([]),
  /** The ids in each option that is a table. */
  rows: z.record(z.string(), z.array(z.string())).default({}),
  /** From the game's `carryOver`, in which case no move is made again. */
  carried: changesSchema.optional(),
  /** The match's mark. Its saved record has it too, but another tab may have replaced that. */
  newDefaults: z.array(z.string()).readonly().optional(),
  moves: z.array(z.object({ seat: z.int(), text: z.string() })),
});

export type Handover = z.infer<typeof handoverSchema>;

function baseOptions(game: Game, edits: Edits, level: string | undefined): unknown {
  const isKnown = game.levels?.some(({ id }) => id === level);
  return isKnown
    ? resolveOptions(game, {}, level)
    : resolveOptions(game, edits.changes, edits.level);
}

const rowsOf = (game: Game, options: unknown) =>
  Object.fromEntries(tablesOf(game, options).map(({ key, rows }) => [key, Object.keys(rows)]));

/** A table's row differs cell by cell, even where one is blank, so that its other cells follow the sheet. */
function differences(
  tables: readonly string[],
  base: unknown,
  value: unknown,
  path: string[] = [],
): [string, unknown][] {
  if (sameData(base, value)) return [];
  const isRow = path.length === 2 && tables.includes(path[0]);
  const isAlike =
    isRecord(base) &&
    isRecord(value) &&
    (path.length === 0 || isRow || sameData(Object.keys(base), Object.keys(value)));
  if (!isAlike) return [[path.join('.'), value]];
  return Object.keys(isRow ? { ...base, ...value } : value).flatMap((key) =>
    differences(tables, base[key], value[key], [...path, key]),
  );
}

export function handOver(
  matchId: string,
  { match, seats }: LocalSession,
  presentation: Presentation,
  edits: Edits,
): Handover {
  const { game, options, seed } = match;
  const rows = rowsOf(game, options);
  const [nearest] = [undefined, ...(game.levels ?? []).map(({ id }) => id)]
    .map((level) => ({
      level,
      changes: differences(Object.keys(rows), baseOptions(game, edits, level), options),
    }))
    .sort((a, b) => a.changes.length - b.changes.length);
  // What the host reads from a file always comes from that file.
  const isFromFile = (key: string) => key in edits.changes && key in (game.files ?? {});
  const own = nearest.changes.filter(([path]) => !isFromFile(path.split('.')[0]));
  const carried = match.outcome ? undefined : presentation.carryOver?.(match.view(0));
  const played = presentation.carryOver ? [] : match.log.slice(0, match.position);
  return {
    ...{ matchId, seed, carried, rows, level: nearest.level },
    seats: [...seats],
    newDefaults: match.newDefaults,
    changes: Object.fromEntries(own),
    cleared: own.filter(([, value]) => value === undefined).map(([path]) => path),
    moves: played.map(({ seat, text }) => ({ seat, text })),
  };
}

const firstFew = (paths: readonly string[]) =>
  (paths.length > 3 ? [...paths.slice(0, 3), '…'] : paths).join(', ');

/** The match under the game as it now is. `sameRows` is false if moves were replayed with other cards. */
export function takeOver(
  game: Game,
  edits: Edits,
  handover: Handover,
  newDefaults: readonly string[] = [],
): Replayed & { sameRows: boolean } {
  const { level, changes, cleared, carried, seed, moves } = handover;
  let options = baseOptions(game, edits, level);
  const own = { ...changes, ...Object.fromEntries(cleared.map((path) => [path, undefined])) };
  const dropped: string[] = [];
  const kept: string[] = [];
  for (const [path, value] of Object.entries({ ...own, ...carried })) {
    try {
      const changed = applyChanges(game.options, options, { [path]: value }, 'option');
      const isOfTable = Object.hasOwn(handover.rows, path.split('.')[0]);
      if (isOfTable && !sameData(changed, options)) kept.push(path);
      options = changed;
    } catch {
      dropped.push(path);
    }
  }
  const replayed = replayMoves(new Match(game, { options, seed, newDefaults }), moves);
  const rows = rowsOf(game, options);
  const sameRows =
    moves.length === 0 ||
    Object.entries(handover.rows).every(([key, ids]) => sameData(ids, rows[key]));
  const account = [
    moves.length === 0 ? t('Reloaded.') : replayed.account,
    !sameRows &&
      t(
        'The sheet has other rows now, so the deal may differ. The match as it was is still saved.',
      ),
    dropped.length > 0 &&
      t('Your setting of {dropped} no longer fits.', { dropped: dropped.join(', ') }),
    kept.length > 0 &&
      t('This match keeps its own {kept}, whatever the sheet says.', { kept: firstFew(kept) }),
  ];
  return { ...replayed, sameRows, account: account.filter(Boolean).join(' ') };
}
