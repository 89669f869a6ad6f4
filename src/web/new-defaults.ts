// A match from before its game gained an option is opened as a copy, so the original never changes.
import { loadPresentation } from '../catalogue/arcade.ts';
import type { AddedOptions } from '../engine/added-options.ts';
import { digestText } from '../engine/digest.ts';
import { formatMatchFile, type MatchFile } from '../engine/index.ts';
import { sameData } from '../engine/json.ts';
import { withNewDefaults } from '../engine/match-file.ts';
import { t } from '../ui/language/words.ts';
import { notify } from '../ui/notices.tsx';
import { earnsProgress } from '../ui/origin.ts';
import { importMatch } from './import-match.ts';
import { fromSavedMatch } from './new-match.ts';
import { withLastWords } from './session/autosave.ts';
import {
  continues,
  isPlayed,
  loadMatch,
  matchCopy,
  savedMatches,
} from './storage/saved-matches.ts';
import type { SavedMatch } from './storage/saved-matches.ts';

async function filledIn(file: MatchFile, source: string) {
  const { game } = await loadPresentation(file.game);
  return { game, file: withNewDefaults(game, file, source) };
}

/** The latest copy there is already: from an earlier press, in any tab, or from an edit under `dev`. */
async function earlierCopy(copyId: string, wanted: SavedMatch) {
  const { records } = await savedMatches.list().catch(() => ({ records: [] }));
  const isAlike = (one: SavedMatch) =>
    one.file.newDefaults !== undefined &&
    isPlayed(wanted) &&
    sameData(one.seats, wanted.seats) &&
    continues(one, { file: wanted.file, undone: [] });
  return records
    .filter(({ key, value }) => key === copyId || isAlike(value))
    .sort((a, b) => b.value.savedAt - a.value.savedAt)
    .at(0);
}

/** Saves a marked copy of a saved match, unless it has one, and returns the copy's id. */
export async function copyWithNewDefaults(id: string, { source }: AddedOptions): Promise<string> {
  const original = withLastWords(id, await loadMatch(matchCopy(id)));
  const { game, file } = await filledIn(original.file, source);
  const copyId = digestText([id, file]).slice(0, 12);
  const earlier = await earlierCopy(copyId, { ...original, file });
  if (earlier && !sameData(earlier.value.file.moves, file.moves))
    notify(t('This is the copy that was made earlier. It has been played on since.'));
  if (earlier) return earlier.key;
  // Without storage, a copy is only held by this page.
  if (await matchCopy(copyId).load()) return copyId;
  const finished = fromSavedMatch(game, { ...original, file }).outcome !== undefined;
  // Its rules are not those that it was started under, so it earns no progress.
  const { origin = { kind: 'free' } } = original;
  const copy: SavedMatch = { ...original, file, finished, savedAt: Date.now() };
  await matchCopy(copyId).change({
    ...copy,
    origin: earnsProgress(origin) ? { kind: 'free' } : origin,
  });
  return copyId;
}

/** Imports a marked copy of a file, and returns the path of its page. */
export async function importWithNewDefaults(file: MatchFile, source: string): Promise<string> {
  return importMatch(formatMatchFile((await filledIn(file, source)).file), source);
}
