import { useState } from 'react';
import { Link } from 'react-router';
import { Button } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import { DeleteButton } from '../delete-button.tsx';
import { exportMatch } from '../match/export-match.ts';
import { notifyError } from '../../ui/notices.tsx';
import { HeldMatch } from '../online/held-match.tsx';
import type { HeldSeat } from '../online/held-seats.ts';
import { savedMatches } from '../storage/saved-matches.ts';
import { Unreadable } from '../../ui/storage/use-listing.tsx';
import { SavedSummary } from './saved-summary.tsx';
import type { Save } from './saves.ts';

const SHOWN_AT_FIRST = 4;

interface SavedListProps {
  readonly saves: readonly Save[];
  /** The online matches in play. */
  readonly online: readonly { readonly key: string; readonly value: HeldSeat }[];
  readonly problems: readonly string[];
}

export function SavedList({ saves, online, problems }: SavedListProps) {
  const [showsAll, setShowsAll] = useState(false);
  const remove = (key: string) => void savedMatches.remove(key).catch(notifyError);
  return (
    <section className="saves" aria-labelledby="saves-title">
      <h2 id="saves-title">{t('Your matches')}</h2>
      <Unreadable problems={problems} />
      <ul>
        {online.map(({ key, value }) => (
          <HeldMatch key={key} id={key} seat={value} />
        ))}
        {saves.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map(({ key, value }) => (
          <li key={key}>
            <SavedSummary saved={value} />
            <div className="buttons">
              {!value.finished && (
                <Link className="button" to={`/match/${key}`}>
                  {t('Resume')}
                </Link>
              )}
              <Link className="button" to={`/replay/${key}`}>
                {t('Replay')}
              </Link>
              <Button
                look="quiet"
                icon="download"
                label={t('Export match')}
                onPress={() => exportMatch(value.file)}
              />
              <DeleteButton subject={t('this match')} onDelete={() => remove(key)} />
            </div>
          </li>
        ))}
      </ul>
      {!showsAll && saves.length > SHOWN_AT_FIRST && (
        <Button look="quiet" onPress={() => setShowsAll(true)}>
          {t('Show all {n}', { n: saves.length })}
        </Button>
      )}
    </section>
  );
}
