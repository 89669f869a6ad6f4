import { useMemo } from 'react';
import { Link, useLoaderData, useNavigate, useRevalidator, useSearchParams } from 'react-router';
import type { LoaderFunctionArgs, ShouldRevalidateFunction } from 'react-router';
import type { Round } from '../../engine/online/rounds.ts';
import { formatPlaytests } from '../../lab/playtests/playtest.ts';
import { playtestsCsv } from '../../lab/playtests/playtest-sheet.ts';
import { newestFirst } from '../../lab/playtests/rounds/remarks.ts';
import { roundReport } from '../../lab/playtests/rounds/round-report.ts';
import { versionOf, type Tested } from '../../lab/playtests/rounds/tested.ts';
import { Select } from '../../ui/controls/select.tsx';
import { download, downloadCsv } from '../../ui/files.tsx';
import { Button } from '../../ui/index.ts';
import { phrase, t } from '../../ui/language/words.ts';
import { DeleteButton } from '../delete-button.tsx';
import { ReportView } from '../lab/report-view.tsx';
import { designerApi, withKey } from './designer.ts';
import { KeyForm } from './key-form.tsx';
import { Remarks } from './remark-lists.tsx';
import { RoundLink } from './round-link.tsx';
import { useTask } from '../use-task.ts';
import '../lab/lab-page.css';
import '../lab/lists.css';

const FACETS = [
  { key: 'version', label: phrase('Version'), all: phrase('Every version'), of: versionOf },
  {
    key: 'level',
    label: phrase('Level'),
    all: phrase('Any level'),
    of: ({ level }: Tested) => level ?? t('No level'),
  },
];

export async function loader({ params: { round: id = '' } }: LoaderFunctionArgs) {
  const found = await withKey(async (designer) => ({
    round: await designer.round(id),
    entries: newestFirst(await designer.matches(id, false)),
  }));
  return { found };
}

/** A filter changes the address, and needs nothing new from the server. */
export const shouldRevalidate: ShouldRevalidateFunction = ({ currentUrl, nextUrl }) =>
  currentUrl.pathname !== nextUrl.pathname || currentUrl.search === nextUrl.search;

export function Component() {
  const { found } = useLoaderData<typeof loader>();
  return found ? <RoundPage {...found} /> : <KeyForm />;
}

function RoundPage({ round, entries }: { readonly round: Round; readonly entries: Tested[] }) {
  const { id, title, open, questions } = round;
  const navigate = useNavigate();
  const { revalidate } = useRevalidator();
  const [query, setQuery] = useSearchParams();
  const { busy, problem, run } = useTask();
  const { shown, report } = useMemo(() => {
    const fitting = entries.filter((entry) =>
      FACETS.every(({ key, of }) => !query.get(key) || query.get(key) === of(entry)),
    );
    return { shown: fitting, report: roundReport(round, fitting) };
  }, [round, entries, query]);
  const stem = `${round.game}-round-${id}`;
  const exportLog = async () =>
    download(`${stem}.json`, formatPlaytests(await designerApi().matches(id, true)));
  return (
    <div className="page lab round-page">
      <title>{`${title} · Playbench`}</title>
      <header className="masthead">
        <h1>
          {title} <span className="round-tag">{open ? t('Running') : t('Closed')}</span>
        </h1>
        <div className="buttons">
          <Button icon="again" disabled={busy} onPress={() => run(revalidate)}>
            {t('Refresh')}
          </Button>
          <Button
            disabled={busy}
            onPress={() => run(() => designerApi().setOpen(id, !open).then(revalidate))}
          >
            {open ? t('Close the round') : t('Open it again')}
          </Button>
          <DeleteButton
            subject={t('this round, with all its matches')}
            onDelete={() =>
              run(() =>
                designerApi()
                  .remove(id)
                  .then(() => navigate('/rounds')),
              )
            }
          />
          <Link className="button" to="/rounds">
            {t('Your rounds')}
          </Link>
        </div>
      </header>
      <main className="results">
        {problem && (
          <p className="problem" role="alert">
            {problem}
          </p>
        )}
        <RoundLink round={round} />
        {entries.length === 0 ? (
          <p className="muted">
            {t('No match has arrived yet. Send the link to your testers, or try it yourself.')}
          </p>
        ) : (
          <>
            <ReportView report={report} heading={t('What testers did')}>
              {FACETS.map(({ key, label, all, of }) => {
                const names = [...new Set(entries.map(of))];
                const options = [
                  { value: '', text: t(all) },
                  ...names.map((text) => ({ value: text, text })),
                ];
                const set = (value: string) =>
                  setQuery(
                    { ...Object.fromEntries(query), [key]: value },
                    { replace: true, preventScrollReset: true },
                  );
                return (
                  names.length > 1 && (
                    <Select
                      key={key}
                      label={t(label)}
                      value={query.get(key) ?? ''}
                      options={options}
                      onChange={set}
                    />
                  )
                );
              })}
              <Button
                icon="download"
                onPress={() =>
                  downloadCsv(`${stem}.csv`, playtestsCsv(undefined, shown, questions))
                }
              >
                {t('Export CSV')}
              </Button>
              <Button icon="download" disabled={busy} onPress={() => run(exportLog)}>
                {t('Export the whole log')}
              </Button>
            </ReportView>
            <Remarks round={round} entries={shown} />
          </>
        )}
      </main>
    </div>
  );
}
