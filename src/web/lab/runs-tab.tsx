import { useState } from 'react';
import { Link, useSearchParams } from 'react-router';
import { sameData } from '../../engine/json.ts';
import { parseRun } from '../../lab/run.ts';
import { Select } from '../../ui/controls/select.tsx';
import { Stacked, TextField } from '../../ui/controls/text-field.tsx';
import { Button, Dialog } from '../../ui/index.ts';
import { rich } from '../../ui/language/rich.tsx';
import { t } from '../../ui/language/words.ts';
import { useSignal } from '../../ui/signal.ts';
import { DeleteButton } from '../delete-button.tsx';
import { download, FileButton, fileStem, readLog } from '../../ui/files.tsx';
import { gamesText, grouped } from '../language/amounts.ts';
import { useOutcome } from '../outcome-line.tsx';
import { Unreadable } from '../../ui/storage/use-listing.tsx';
import { WHEN } from '../when.ts';
import type { Bench } from './bench.ts';
import { Primer } from './job-page.tsx';
import { JobStatus } from './job-status.tsx';
import { startComparison } from './jobs.ts';
import { ReportView, studyExports } from './report-view.tsx';
import { checkedRun, MAX_RUN_NAME, newSavedRun, type SavedRun } from './saved-runs.ts';

/** The saved runs, and any two of them side by side. */
export function RunsTab({ bench }: { readonly bench: Bench }) {
  const { game } = bench;
  const runs = useSignal(bench.runs);
  const unreadable = useSignal(bench.unreadableRuns);
  const comparison = useSignal(bench.comparison);
  const busy = useSignal(bench.jobs.progress) !== undefined;
  const [parameters, setParameters] = useSearchParams();
  const { attempt, line } = useOutcome();
  const first = runs.find(({ id }) => id === parameters.get('first')) ?? runs.at(1);
  const second = runs.find(({ id }) => id === parameters.get('second')) ?? runs.at(0);

  const bringIn = async (file: File) => {
    const run = checkedRun(game, await readLog(file, parseRun), file.name);
    const known = bench.runs.get().find((saved) => sameData(saved.run, run));
    if (known)
      return t('{name} is here already, as {name2}.', { name: file.name, name2: known.name });
    await bench.keepRun(newSavedRun(file.name.replace(/\.json$/i, ''), run));
    return t('Imported {name}.', { name: file.name });
  };
  const picker = (label: string, chosen: SavedRun, parameter: string) => (
    <Stacked label={label}>
      <Select
        label={label}
        value={chosen.id}
        options={runs.map(({ id, name }) => ({ value: id, text: name }))}
        onChange={(id) =>
          setParameters(
            { ...Object.fromEntries(parameters), [parameter]: id },
            { replace: true, preventScrollReset: true },
          )
        }
      />
    </Stacked>
  );

  return (
    <div className="job-page runs-page">
      <section className="panel job-form" aria-label={t('Saved runs')}>
        <div className="row">
          <h2>{t('Saved runs')}</h2>
          <FileButton multiple onFile={(file) => attempt(() => bringIn(file))}>
            {t('Import run')}
          </FileButton>
        </div>
        {line}
        <Unreadable problems={unreadable} />
        {runs.length === 0 && <p className="muted">{t('Every simulation is saved here.')}</p>}
        <ul className="entries">
          {runs.map((saved) => (
            <RunEntry key={saved.id} bench={bench} saved={saved} />
          ))}
        </ul>
      </section>
      <div className="results">
        {first && second && (
          <section className="panel compare-form" aria-label={t('Compare')}>
            {picker(t('First run'), first, 'first')}
            {picker(t('Second run'), second, 'second')}
            <Button
              look="primary"
              disabled={busy}
              onPress={() => startComparison(bench, first, second)}
            >
              {t('Compare')}
            </Button>
          </section>
        )}
        <JobStatus jobs={bench.jobs} tab="runs" />
        {comparison ? (
          <ReportView
            report={comparison.report}
            exports={studyExports(`${game.id}-comparison`, comparison.report, comparison.found)}
          />
        ) : (
          <Primer title={t('What did that change do?')}>
            <p>
              {t(
                'Set two runs side by side on the same seeds, and see which differences are more than noise. If their seeds differ, the second is played again.',
              )}
            </p>
            {!first && (
              <p>
                {rich('That takes two runs: {link} before and after a change.', {
                  link: <Link to={`/lab/${game.id}`}>{t('simulate')}</Link>,
                })}
              </p>
            )}
          </Primer>
        )}
      </div>
    </div>
  );
}

function RunEntry({ bench, saved }: { readonly bench: Bench; readonly saved: SavedRun }) {
  const { id, name, savedAt, run } = saved;
  const [draft, setDraft] = useState<string>();
  const rename = () => {
    if (draft?.trim()) void bench.keepRun({ ...saved, name: draft.trim() });
    setDraft(undefined);
  };
  return (
    <li>
      <p>
        <Link to={`/lab/${bench.game.id}?run=${encodeURIComponent(id)}`}>{name}</Link>
        <small>
          {run.result.complete
            ? gamesText(run.result.games)
            : t('{position} of {length}', {
                position: gamesText(run.result.games),
                length: grouped(run.plan.games),
              })}{' '}
          · {t('seed {seed}', { seed: run.plan.seed })} · {WHEN.format(savedAt)}
        </small>
      </p>
      <Button
        look="quiet"
        icon="pencil"
        label={t('Rename {name}', { name })}
        onPress={() => setDraft(name)}
      />
      <Button
        look="quiet"
        icon="download"
        label={t('Export {name}', { name })}
        onPress={() => download(`${bench.game.id}-${fileStem(name)}.json`, JSON.stringify(run))}
      />
      <DeleteButton subject={name} onDelete={() => void bench.removeRun(id)} />
      {draft !== undefined && (
        <Dialog title={t('Rename the run')} onClose={() => setDraft(undefined)}>
          <div className="menu">
            <TextField
              label={t('Name')}
              data-primary
              maxLength={MAX_RUN_NAME}
              value={draft}
              onChange={setDraft}
              onKeyDown={(event) => {
                if (event.key !== 'Enter') return;
                // Or the same press would go on to the button that gets the focus back.
                event.preventDefault();
                rename();
              }}
            />
            <Button look="primary" onPress={rename}>
              {t('Rename')}
            </Button>
          </div>
        </Dialog>
      )}
    </li>
  );
}
