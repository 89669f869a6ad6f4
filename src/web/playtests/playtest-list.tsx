import { useState } from 'react';
import { Link } from 'react-router';
import { STANDARD } from '../../lab/conditions.ts';
import { counted } from '../../lab/statistics/figures.ts';
import { ABANDONED, SUPERSEDED, type Playtest } from '../../lab/playtests/playtest.ts';
import { Icon } from '../../ui/controls/icon.tsx';
import { Button, Dialog, type Presentation } from '../../ui/index.ts';
import { DeleteButton } from '../delete-button.tsx';
import { Pager, pageOf } from '../lab/pager.tsx';
import { notifyError } from '../../ui/notices.tsx';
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
    <section className="panel playtest-list" aria-label="Games">
      <h2>The games</h2>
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
                aria-label="Watch the replay"
                title="Watch the replay"
              >
                <Icon name="play" />
              </Link>
            )}
            <Button
              look="quiet"
              icon="pencil"
              label="Edit the note"
              onPress={() => setNoted(entry.id)}
            />
            <DeleteButton
              subject="this game"
              onDelete={() => void playtests.remove(entry.id).then(onChange, notifyError)}
            />
          </li>
        ))}
      </ul>
      <Pager count={entries.length} page={page} onChange={onPage} />
      {noted !== undefined && (
        <Dialog title="The player’s note" onClose={() => closeNote(noted)}>
          <div className="menu">
            <NoteField playtestId={noted} label="Note" />
            <Button onPress={() => closeNote(noted)}>Done</Button>
          </div>
        </Dialog>
      )}
    </section>
  );
}

/** `Ann (tempo) v Easy bot (damage): Ann won by ko`. */
function headlineOf(presentation: Presentation, { seats, reason }: Playtest): string {
  const names = seats.map(({ player }, seat) => player ?? presentation.seatName(seat));
  const table = seats.map(({ side }, seat) => names[seat] + (side ? ` (${side})` : '')).join(' v ');
  if (reason === ABANDONED) return `${table}: not finished`;
  if (reason === SUPERSEDED) return `${table}: cut short by a change of rules`;
  const scores = seats.flatMap(({ score }) => score ?? []);
  const best = Math.max(...scores);
  const how = reason ? ` by ${reason}` : '';
  if (best === 0) return `${table}: lost${how}`;
  if (best < 1 && scores.every((score) => score === best)) return `${table}: a draw`;
  const winners = names.filter((_, seat) => seats[seat].score === best);
  return `${table}: ${winners.join(' and ')} won${how}`;
}

function detailsOf({ date, tester, source, level, rules, length, moments }: Playtest): string {
  const count = (kind: string) => moments.filter((moment) => moment.kind === kind).length;
  const time = date?.includes('T') ? Date.parse(date) : NaN;
  const parts = [
    Number.isNaN(time) ? date : WHEN.format(time),
    tester,
    source === 'paper' && 'on paper',
    rules && rules !== STANDARD && rules !== `level=${level}` ? rules : level,
    length !== undefined && counted(length, 'move'),
    ...['hint', 'rewind'].map((kind) => count(kind) > 0 && counted(count(kind), kind)),
  ];
  return parts.filter(Boolean).join(' · ');
}
