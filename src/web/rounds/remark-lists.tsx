import { useMemo, useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import type { Round } from '../../engine/online/rounds.ts';
import { FLAG_KINDS } from '../../lab/playtests/rounds/feedback.ts';
import { errorsOf, flagsOf, writtenAnswers } from '../../lab/playtests/rounds/remarks.ts';
import { versionOf, type Tested } from '../../lab/playtests/rounds/tested.ts';
import { Choice } from '../../ui/controls/choice.tsx';
import { t } from '../../ui/language/words.ts';
import { pageOf, Pager } from '../lab/pager.tsx';
import { endingWords } from './ending-words.ts';
import { FLAG_NAMES } from './flag-dialog.tsx';

interface Row {
  readonly entry: Tested;
  readonly text: string;
  readonly tag?: string;
  readonly kind?: string;
  /** The move that its replay opens at, and the query that says so. */
  readonly move?: number;
  readonly query?: string;
}

/** Errors, flags, written answers and the matches themselves. Each leads to its replay. */
export function Remarks({ round, entries }: { readonly round: Round; readonly entries: Tested[] }) {
  const [kind, setKind] = useState('');
  const { errors, flags, answers } = useMemo(
    () => ({
      errors: errorsOf(entries),
      flags: flagsOf(entries),
      answers: writtenAnswers(round, entries),
    }),
    [round, entries],
  );
  const kinds = FLAG_KINDS.map((one) => [one, t(FLAG_NAMES[one])] as const);
  return (
    <div className="round-columns">
      {errors.length > 0 && (
        <List
          title={t('Errors')}
          items={errors}
          row={({ entry, error, message, count, index }) => ({
            ...{ entry, kind: 'broken', move: error.move, query: `error=${index}` },
            tag: `${error.source === 'rules' ? t('Rules') : t('View')} × ${count}`,
            text: error.reproduced
              ? `${message} · ${t('It happened again on the server.')}`
              : message,
          })}
        />
      )}
      {flags.length > 0 && (
        <List
          title={t('Flags')}
          items={flags.filter(({ flag }) => !kind || flag.kind === kind)}
          row={({ entry, flag, index }) => ({
            ...{ entry, kind: flag.kind, move: flag.move, query: `flag=${index}` },
            ...{ tag: t(FLAG_NAMES[flag.kind]), text: flag.note },
          })}
        >
          <Choice
            label={t('Flags')}
            value={kind}
            choices={[['', t('Every flag')], ...kinds]}
            onChange={setKind}
          />
        </List>
      )}
      {answers.map(
        ({ question, answers: items }, at) =>
          items.length > 0 && (
            <List
              key={at}
              title={question}
              items={items}
              row={({ entry, answer }) => ({ entry, text: answer })}
            />
          ),
      )}
      <List
        title={t('Matches')}
        items={entries}
        row={(entry) => ({
          entry,
          tag: entry.round.unverified === undefined ? undefined : t('Not verified'),
          text: [
            endingWords(entry),
            t('{count} moves', { count: entry.length ?? 0 }),
            entry.round.unverified,
          ]
            .filter(Boolean)
            .join(' · '),
        })}
      />
    </div>
  );
}

interface ListProps<T> {
  readonly title: string;
  readonly items: readonly T[];
  readonly row: (item: T) => Row;
  readonly children?: ReactNode;
}

function List<T>({ title, items, row, children }: ListProps<T>) {
  const [page, setPage] = useState(0);
  return (
    <section className="panel round-form" aria-label={title}>
      <h3>{title}</h3>
      {children}
      <ul className="remarks">
        {pageOf(items, page)
          .map(row)
          .map(({ entry, text, tag, kind, move, query }, at) => {
            const { id, place, variant } = entry.round;
            const version = t('version {version}', { version: versionOf(entry) });
            return (
              <li key={at}>
                <div>
                  <p>
                    {tag && (
                      <span className="round-tag" data-kind={kind}>
                        {tag}
                      </span>
                    )}{' '}
                    <bdi>{text}</bdi>
                  </p>
                  <small>
                    {[entry.tester, variant, entry.level, version].filter(Boolean).join(' · ')}
                  </small>
                </div>
                <Link className="button" to={`/rounds/${id}/${place}${query ? `?${query}` : ''}`}>
                  {move === undefined ? t('Replay') : t('See move {move}', { move })}
                </Link>
              </li>
            );
          })}
      </ul>
      {items.length > 0 && <Pager count={items.length} page={page} onChange={setPage} />}
    </section>
  );
}
