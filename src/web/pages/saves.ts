// What the front page shows of the matches that are stored.
import { useEffect, useState } from 'react';
import { cards } from '../../catalogue/arcade.ts';
import { reportSaveFailure } from '../../ui/notices.tsx';
import { recordsOf } from '../../ui/storage/store.ts';
import { lineup } from '../lineup.ts';
import { heldSeats } from '../online/held-seats.ts';
import { isPlayed, savedMatches, type SavedMatch } from '../storage/saved-matches.ts';

export interface Save {
  readonly key: string;
  readonly value: SavedMatch;
}

const newestFirst = <T extends { value: { savedAt: number } }>(records: T[]) =>
  records.sort((a, b) => b.value.savedAt - a.value.savedAt);

// A host such as itch.io gives many games one origin, and so one store.
const isShown = (game: string) => !lineup.games || cards.some(({ id }) => id === game);

export async function listSaves() {
  const [{ records, problems }, seats] = await Promise.all([
    savedMatches.list().catch((error) => {
      reportSaveFailure(error);
      return { records: [], problems: [] };
    }),
    heldSeats.list().catch(() => ({ records: [] })),
  ]);
  const saves = records.filter(({ value }) => isShown(value.file.game) && isPlayed(value));
  const online = seats.records.filter(({ value }) => isShown(value.game) && !value.finished);
  return { saves: newestFirst(saves), online: lineup.local ? [] : newestFirst(online), problems };
}

/** Follows every tab. The router's revalidation would start a match that is being opened twice. */
export function useSaves(first: Awaited<ReturnType<typeof listSaves>>) {
  const [latest, setLatest] = useState(first);
  useEffect(() => {
    const reload = () => void listSaves().then(setLatest);
    const stops = [savedMatches.watch(reload), recordsOf(heldSeats)?.watch(reload)];
    return () => stops.forEach((stop) => stop?.());
  }, []);
  return latest;
}

/** The first release noted no origin, so any of its matches may be a campaign's. */
const mayBeCampaigns = ({ origin }: SavedMatch) => !origin || origin.kind === 'campaign';

/**
 * The match that a game's Continue opens: the latest in play. An editor's playtest is not one, and
 * nor is a level that was left behind for a later match of the campaign. `saves` are newest first.
 */
export function toContinue(saves: readonly Save[], game: string): string | undefined {
  const own = saves.filter(({ value }) => value.file.game === game && !value.isCopy);
  const latestLevel = own.find(({ value }) => mayBeCampaigns(value));
  return own.find(({ key, value }) => {
    const isLeftBehind = mayBeCampaigns(value) && key !== latestLevel?.key;
    return !value.finished && !isLeftBehind && value.origin?.kind !== 'editor';
  })?.key;
}
