import { useState } from 'react';
import { Link } from 'react-router';
import { STANDARD } from '../../lab/conditions.ts';
import { ABANDONED, SUPERSEDED, type Playtest } from '../../lab/playtests/playtest.ts';
import { Icon } from '../../ui/controls/icon.tsx';
import { Button, Dialog, type Presentation } from '../../ui/index.ts';
import { listOf, t } from '../../ui/language/words.ts';
import { DeleteButton } from '../delete-button.tsx';
import { Pager, pageOf } from '../lab/pager.tsx';
import { notifyError } from '../../ui/notices.tsx';
import { shownName } from '../language/player-names.ts';
import { WHEN } from '../when.ts';
import { playtests, readPlaytest } from './log.ts';
import { NoteField } from './note-field.tsx';

interface PlaytestListProps {
  readonly presentation: Presentation;
  readonly entries: readonly Playtest[];
  readonly page: number;
  readonly onPage: (page: number) => void;
  readonly onChange: () => Promise<void>;
}

export function PlaytestList({ presentation, entries, page, onPage, onChange }: PlaytestListProps) {
  const [noted, setNoted] = useState<string>();
  const closeNote = (id: string) => {
    setNoted(undefined);
    // The read takes its turn after the note's last write.
    void readPlaytest(id).then(onChange);
  };
  return (
    <section className="panel playtest-list" aria-label={t('Games', { context: 'played' })}>
      <h2>{t('The games')}</h2>
      <ul className="entries">
        {pageOf(entries, page).map((entry) => (
          <li key={entry.id}>
            <p>
              {headlineOf(presentation, entry)}
              <small>{detailsOf(entry)}</small>
              {entry.note && <q>{entry.note}</q>}
            </p>
            {entry.match && (
              <Link
                className="button quiet"
                to={`/lab/${entry.game}/playtest/${encodeURIComponent(entry.id)}`}
                aria-label={t('Watch the replay')}
                title={t('Watch the replay')}
              >
                <Icon name="play" />
              </Link>
            )}
            <Button
              look="quiet"
              icon="pencil"
              label={t('Edit the note')}
              onPress={() => setNoted(entry.id)}
            />
            <DeleteButton
              subject={t('this game')}
              onDelete={() => void playtests.remove(entry.id).then(onChange, notifyError)}
            />
          </li>
        ))}
      </ul>
      <Pager count={entries.length} page={page} onChange={onPage} />
      {noted !== undefined && (
        <Dialog title={t('The player’s note')} onClose={() => closeNote(noted)}>
          <div className="menu">
            <NoteField playtestId={noted} label={t('Note')} />
            <Button onPress={() => closeNote(noted)}>{t('Done')}</Button>
          </div>
        </Dialog>
      )}
    </section>
  );
}

/** `Ann (tempo) v Easy bot (damage): Ann won by ko`. */
function headlineOf(presentation: Presentation, { seats, reason }: Playtest): string {
  const names = seats.map(({ player }, seat) =>
    shownName(player ?? t(presentation.seatName(seat))),
  );
  const table = seats
    .map(({ side }, seat) => names[seat] + (side ? ` (${side})` : ''))
    .join(` ${t('v')} `);
  if (reason === ABANDONED) return t('{table}: not finished', { table });
  if (reason === SUPERSEDED) return t('{table}: cut short by a change of rules', { table });
  const scores = seats.flatMap(({ score }) => score ?? []);
  const best = Math.max(...scores);
  const how = reason ? ` ${t('by {reason}', { reason })}` : '';
  if (best === 0) return t('{table}: lost{how}', { table, how });
  if (best < 1 && scores.every((score) => score === best)) return t('{table}: a draw', { table });
  const winners = names.filter((_, seat) => seats[seat].score === best);
  return t('{table}: {winners} won{how}', { table, winners: listOf(winners), how });
}

function detailsOf({ date, tester, source, level, rules, length, moments }: Playtest): string {
  const count = (kind: string) => moments.filter((moment) => moment.kind === kind).length;
  const time = date?.includes('T') ? Date.parse(date) : NaN;
  const parts = [
    Number.isNaN(time) ? date : WHEN.format(time),
    tester,
    source === 'paper' && t('on paper'),
    rules && rules !== STANDARD && rules !== `level=${level}` ? rules : level,
    length !== undefined && t('{count} moves', { count: length }),
    count('hint') > 0 && t('{count} hints', { count: count('hint') }),
    count('rewind') > 0 && t('{count} rewinds', { count: count('rewind') }),
  ];
  return parts.filter(Boolean).join(' · ');
}
