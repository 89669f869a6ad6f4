import { parseBot, presetNames } from '../ai/bots.ts';
import { loadPresentation } from '../catalogue/arcade.ts';
import { digestText } from '../engine/digest.ts';
import { fromMatchFile, parseMatchFile } from '../engine/index.ts';
import type { Origin } from '../ui/index.ts';
import { t } from '../ui/language/words.ts';
import { notify } from '../ui/notices.tsx';
import { newMatchId, toSavedMatch } from './new-match.ts';
import { continues, isPlayed, matchCopy, savedMatches } from './storage/saved-matches.ts';
import type { SavedMatch } from './storage/saved-matches.ts';

/**
 * Verifies a match file, and saves it unless it is here already. The path is its replay, or its
 * table if it is unfinished.
 */
export async function importMatch(
  text: string,
  source: string,
  kind: Origin['kind'] = 'file',
): Promise<string> {
  const file = parseMatchFile(text, source);
  const { game } = await loadPresentation(file.game);
  const match = fromMatchFile(game, file, source);
  const bots = presetNames(game).map((name) => parseBot(game, name));
  const seats = Array.from({ length: match.rules.seats }, (_, seat) => {
    const name = file.players
      ?.at(seat)
      ?.toLowerCase()
      .replace(/ bot( \d+)?$/, '');
    return bots.find((bot) => bot.name === name) ?? null;
  });
  const incoming = { ...toSavedMatch(match, seats), file, origin: { kind } };
  const { records } = await savedMatches.list().catch(() => ({ records: [] }));
  const holds = (whole: SavedMatch, part: SavedMatch) =>
    continues(whole, part) && (!part.file.verdict || whole.file.verdict !== undefined);

  // A match that was taken back to an earlier move is not the file's, though it could be redone.
  const known = records.find(({ value }) => holds({ ...value, undone: [] }, incoming));
  if (known) {
    if (!holds(incoming, known.value) && isPlayed(incoming)) {
      notify(t('{source}: that match is here already, and has been played further.', { source }));
    }
    return pathOf(known.key, known.value);
  }
  // Only an earlier import is brought up to date: a match of one's own may just have the same seed.
  const earlier = records.find(
    ({ value }) => value.origin?.kind === kind && holds(incoming, value),
  );
  // Made from the file, so that two imports at once are one.
  const own = digestText(file).slice(0, 12);
  const id = earlier?.key ?? (records.some(({ key }) => key === own) ? newMatchId() : own);
  await matchCopy(id).change(incoming);
  return pathOf(id, incoming);
}

const pathOf = (id: string, { finished }: SavedMatch) => `/${finished ? 'replay' : 'match'}/${id}`;
