import { useEffect, useState } from 'react';
import { cards, loadPresentation } from '../../catalogue/arcade.ts';
import { isPacked } from '../../engine/repeats.ts';
import { formatSeconds, type Origin } from '../../ui/index.ts';
import type { SavedMatch } from '../storage/saved-matches.ts';
import { WHEN } from '../when.ts';

const ORIGINS: Partial<Record<Origin['kind'], string>> = {
  daily: 'Daily',
  editor: 'Playtest',
  link: 'Shared level',
  tuned: 'Tuned',
  file: 'Imported',
  online: 'Online',
};

/** A match that was not played here since the first release has no title, and its game is asked. */
function useTitle({ file, title, origin }: SavedMatch): string | undefined {
  const [found, setFound] = useState<string>();
  useEffect(() => {
    if (title !== undefined) return;
    const find = async () => {
      const presentation = await loadPresentation(file.game);
      const { levelName } = await import('../origins.ts');
      setFound(levelName(presentation, presentation.game.options.parse(file.options), origin));
    };
    // It is then listed by its game alone, and opening it says what is wrong.
    find().catch(() => undefined);
  }, [file, title, origin]);
  return title ?? found;
}

export function SavedSummary({ saved }: { readonly saved: SavedMatch }) {
  const { file, finished, savedAt, milliseconds = 0, origin, isCopy } = saved;
  const game = cards.find(({ id }) => id === file.game)?.title ?? file.game;
  const title = useTitle(saved);
  const { players = [], moves } = file;
  const facts = [
    finished ? 'Finished' : 'In play',
    isCopy && 'Older version',
    origin && ORIGINS[origin.kind],
    // A real-time match's file packs its ticks, so their number means nothing to a player.
    isPacked(moves)
      ? `${formatSeconds(milliseconds / 1000)} played`
      : `${moves.length} ${moves.length === 1 ? 'move' : 'moves'}`,
    WHEN.format(savedAt),
  ];
  const company = players.join() === 'Player' ? '' : players.join(' v ');
  return (
    <p>
      <b>{game}</b> {title || company}
      <small>{facts.filter(Boolean).join(' · ')}</small>
    </p>
  );
}
