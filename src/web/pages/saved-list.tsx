import { useState } from 'react';
import { Link } from 'react-router';
import { cards } from '../../catalogue/arcade.ts';
import { isPacked } from '../../engine/repeats.ts';
import { Button, formatSeconds } from '../../ui/index.ts';
import { DeleteButton } from '../delete-button.tsx';
import { exportMatch } from '../match/export-match.ts';
import { notifyError } from '../../ui/notices.tsx';
import { savedMatches, type SavedMatch } from '../storage/saved-matches.ts';
import { Unreadable } from '../../ui/storage/use-listing.tsx';
import { WHEN } from '../when.ts';

const SHOWN_AT_FIRST = 4;

interface SavedListProps {
  readonly saves: readonly { readonly key: string; readonly value: SavedMatch }[];
  readonly problems: readonly string[];
  readonly onChange: () => void;
}

export function SavedList({ saves, problems, onChange }: SavedListProps) {
  const [showsAll, setShowsAll] = useState(false);
  if (saves.length + problems.length === 0) return null;
  const remove = (key: string) => void savedMatches.remove(key).then(onChange, notifyError);
  return (
    <section className="saves" aria-labelledby="saves-title">
      <h2 id="saves-title">Your matches</h2>
      <Unreadable problems={problems} />
      <ul>
        {saves.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map(({ key, value }) => (
          <li key={key}>
            <Summary saved={value} />
            <div className="buttons">
              {!value.finished && (
                <Link className="button" to={`/match/${key}`}>
                  Resume
                </Link>
              )}
              <Link className="button" to={`/replay/${key}`}>
                Replay
              </Link>
              <Button
                look="quiet"
                icon="download"
                label="Export match"
                onPress={() => exportMatch(value.file)}
              />
              <DeleteButton subject="this match" onDelete={() => remove(key)} />
            </div>
          </li>
        ))}
      </ul>
      {!showsAll && saves.length > SHOWN_AT_FIRST && (
        <Button look="quiet" onPress={() => setShowsAll(true)}>
          Show all {saves.length}
        </Button>
      )}
    </section>
  );
}

function Summary({ saved }: { readonly saved: SavedMatch }) {
  const { file, finished, savedAt, milliseconds = 0 } = saved;
  const title = cards.find(({ id }) => id === file.game)?.title ?? file.game;
  const { length } = file.moves;
  // A real-time match's file packs its ticks, so their number means nothing to a player.
  const moves = isPacked(file.moves)
    ? `${formatSeconds(milliseconds / 1000)} played`
    : `${length} ${length === 1 ? 'move' : 'moves'}`;
  return (
    <p>
      <b>{title}</b> {file.players?.join(' v ')}
      <small>
        {finished ? 'Finished' : 'In play'} · {moves} · {WHEN.format(savedAt)}
      </small>
    </p>
  );
}
