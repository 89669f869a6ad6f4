import { useMemo } from 'react';
import { Link, useSearchParams } from 'react-router';
import { formatPlaytests, type Playtest } from '../../lab/playtests/playtest.ts';
import { playtestReport } from '../../lab/playtests/playtest-report.ts';
import { NOT_RECORDED, RulesReader, withRules } from '../../lab/playtests/playtest-rules.ts';
import { playtestsCsv } from '../../lab/playtests/playtest-sheet.ts';
import { Select, type SelectOption } from '../../ui/controls/select.tsx';
import { Stacked } from '../../ui/controls/text-field.tsx';
import { rich } from '../../ui/language/rich.tsx';
import { phrase, t } from '../../ui/language/words.ts';
import { useSignal } from '../../ui/signal.ts';
import { downloadCsv } from '../../ui/files.tsx';
import type { Bench } from '../lab/bench.ts';
import { Primer } from '../lab/job-page.tsx';
import { JobStatus } from '../lab/job-status.tsx';
import { ReportView } from '../lab/report-view.tsx';
import { lineup } from '../lineup.ts';
import { Unreadable, useListing } from '../../ui/storage/use-listing.tsx';
import { GamePlot } from './game-plot.tsx';
import { Intake } from './intake.tsx';
import { playtests } from './log.ts';
import { PlaytestList } from './playtest-list.tsx';
import './playtests.css';

const NO_RUN = 'none';

/** The ways to narrow the log. Each gives the name under which an entry falls. */
const FACETS = [
  {
    key: 'tester',
    label: phrase('Tester'),
    all: phrase('Everyone'),
    of: (entry: Playtest) => entry.tester ?? t('No name'),
  },
  {
    key: 'source',
    label: phrase('Played on'),
    all: phrase('Screen and paper'),
    of: (entry: Playtest) => entry.source,
  },
  {
    key: 'rules',
    label: phrase('Rules'),
    all: phrase('Any rules'),
    of: (entry: Playtest, rules: RulesReader) => rules.of(entry) ?? NOT_RECORDED,
  },
];

/** What people did, beside what bots did. The filters are in the address, so Back finds them. */
export function PlaytestsTab({ bench }: { readonly bench: Bench }) {
  const { game } = bench;
  const [listing, reload] = useListing(playtests);
  const runs = useSignal(bench.runs);
  const [parameters, setParameters] = useSearchParams();
  const set = (changes: Record<string, string>) =>
    setParameters(
      { ...Object.fromEntries(parameters), page: '', ...changes },
      { replace: true, preventScrollReset: true },
    );

  const all = useMemo(() => {
    const entries = (listing?.records ?? [])
      .map(({ value }) => value)
      .filter((entry) => entry.game === game.id)
      .sort((a, b) => (b.date ?? '').localeCompare(a.date ?? ''));
    const rules = new RulesReader(game);
    return entries.map((entry) => ({ entry, names: FACETS.map(({ of }) => of(entry, rules)) }));
  }, [listing, game]);
  const facets = FACETS.map((facet, at) => {
    const names = [...new Set(all.map((row) => row.names[at]))].sort();
    return { ...facet, names, chosen: names.find((name) => name === parameters.get(facet.key)) };
  });
  const shown = all
    .filter(({ names }) => facets.every(({ chosen }, at) => !chosen || chosen === names[at]))
    .map(({ entry }) => entry);
  const wanted = parameters.get('beside');
  const reader = new RulesReader(game);
  const fitting = () => runs.find(({ run }) => shown.some(reader.matching(run.plan))) ?? runs.at(0);
  const beside =
    wanted === NO_RUN ? undefined : (runs.find(({ id }) => id === wanted) ?? fitting());
  const report = playtestReport(game, shown, beside?.run);

  const stem = `${game.id}-playtests`;
  const exports = {
    stem,
    csv: () => downloadCsv(`${stem}.csv`, playtestsCsv(game, shown)),
    json: () => formatPlaytests(withRules(game, shown)),
  };
  const filter = (key: string, label: string, value: string, options: SelectOption[]) => (
    <Stacked key={key} label={label}>
      <Select {...{ label, value, options }} onChange={(chosen) => set({ [key]: chosen })} />
    </Stacked>
  );

  return (
    <div className="job-page">
      <section className="panel job-form" aria-label={t('The log')}>
        {!lineup.local && !lineup.dev && (
          <Link className="button primary" to={`/rounds?game=${game.id}`}>
            {t('Playtest by link')}
          </Link>
        )}
        <Intake presentation={bench.presentation} onChange={reload} />
        <Unreadable problems={listing?.problems} />
        {all.length > 0 && <hr />}
        {all.length > 0 &&
          filter('beside', t('Beside a bot run'), beside?.id ?? NO_RUN, [
            { value: NO_RUN, text: runs.length > 0 ? t('None') : t('None yet: run a simulation') },
            ...runs.map(({ id, name }) => ({ value: id, text: name })),
          ])}
        {facets
          .filter(({ names }) => names.length > 1)
          .map(({ key, label, all: text, names, chosen = '' }) =>
            filter(key, t(label), chosen, [
              { value: '', text: t(text) },
              ...names.map((name) => ({ value: name, text: name })),
            ]),
          )}
      </section>
      <div className="results">
        <JobStatus jobs={bench.jobs} tab="playtests" />
        {all.length > 0 && (
          <>
            <ReportView report={report} exports={exports} />
            <GamePlot presentation={bench.presentation} entries={shown} />
            <PlaytestList
              presentation={bench.presentation}
              entries={shown}
              page={Number(parameters.get('page'))}
              onPage={(page) => set({ page: `${page}` })}
              onChange={reload}
            />
          </>
        )}
        {listing && all.length === 0 && (
          <Primer title={t('What do people do?')}>
            <p>
              {rich(
                'Every game that a person plays on this device is logged here, finished or not, and stays here until you export it. {link}, type in a game from paper, or import your testers’ logs.',
                { link: <Link to={`/play/${game.id}`}>{t('Play one')}</Link> },
              )}
            </p>
          </Primer>
        )}
      </div>
    </div>
  );
}
