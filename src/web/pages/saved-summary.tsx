import { useEffect, useState } from 'react';
import { cards, loadPresentation } from '../../catalogue/arcade.ts';
import { isPacked } from '../../engine/repeats.ts';
import { formatSeconds, type Origin } from '../../ui/index.ts';
import { phrase, t } from '../../ui/language/words.ts';
import { pairingOf } from '../language/player-names.ts';
import type { SavedMatch } from '../storage/saved-matches.ts';
import { WHEN } from '../when.ts';

const ORIGINS: Partial<Record<Origin['kind'], string>> = {
  daily: phrase('Daily'),
  editor: phrase('Playtest'),
  link: phrase('Shared level'),
  tuned: phrase('Tuned'),
  file: phrase('Imported'),
  online: phrase('Online'),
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
    finished ? t('Finished') : t('In play'),
    isCopy && t('Older version'),
    file.newDefaults && t('New defaults'),
    origin && t(ORIGINS[origin.kind] ?? ''),
    // A real-time match's file packs its ticks, so their number means nothing to a player.
    isPacked(moves)
      ? t('{time} played', { time: formatSeconds(milliseconds / 1000) })
      : t('{count} moves', { count: moves.length }),
    WHEN.format(savedAt),
  ];
  const company = players.join() === 'Player' ? '' : pairingOf(players);
  return (
    <p>
      <b>{game}</b> {title ? t(title) : company}
      <small>{facts.filter(Boolean).join(' · ')}</small>
    </p>
  );
}
