import { useMemo } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { listed } from '../../lab/statistics/figures.ts';
import { runReport } from '../../lab/reports/run-report.ts';
import { Button } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import { useSignal } from '../../ui/signal.ts';
import { fileStem } from '../../ui/files.tsx';
import type { Bench } from './bench.ts';
import { GameList } from './game-list.tsx';
import { JobPage, Primer } from './job-page.tsx';
import { exportGames, startComparison, startSimulation } from './jobs.ts';
import { ReportView } from './report-view.tsx';
import type { SavedRun } from './saved-runs.ts';

/** Shows the run that the address names, or else the newest. */
export function SimulateTab({ bench }: { readonly bench: Bench }) {
  const runs = useSignal(bench.runs);
  const [parameters, setParameters] = useSearchParams();
  const saved = runs.find(({ id }) => id === parameters.get('run')) ?? runs.at(0);
  const start = () => {
    setParameters({}, { replace: true, preventScrollReset: true });
    startSimulation(bench);
  };
  return (
    <JobPage bench={bench} kind="simulate" onStart={start}>
      {saved ? (
        <RunView bench={bench} saved={saved} previous={runs.at(runs.indexOf(saved) + 1)} />
      ) : (
        <Primer title={t('Is {title} fair?', { title: bench.game.title })}>
          <p>
            {t(
              'Bots play it hundreds of times, here in your browser. You learn who wins, how games end and how long they last, and nothing is claimed that could be noise.',
            )}
          </p>
          <p>{t('Then change a rule, run it again, and compare the two.')}</p>
        </Primer>
      )}
    </JobPage>
  );
}

interface RunViewProps {
  readonly bench: Bench;
  readonly saved: SavedRun;
  readonly previous?: SavedRun;
}

function RunView({ bench, saved, previous }: RunViewProps) {
  const { game, presentation } = bench;
  const { run, name } = saved;
  const navigate = useNavigate();
  const progress = useSignal(bench.jobs.progress);
  const live =
    progress?.tab === 'simulate' && saved === bench.runs.get()[0] && !run.result.complete;
  const report = useMemo(() => {
    const made = runReport(game, run.plan, {
      ...run.result,
      complete: run.result.complete || live,
    });
    const seats = run.result.seats.map((_, seat) => `${seat} is ${presentation.seatName(seat)}`);
    return { ...made, method: `${live ? 'So far. ' : ''}${made.method} Seat ${listed(seats)}.` };
  }, [game, presentation, run, live]);
  const exports = {
    stem: `${game.id}-${fileStem(name)}`,
    csv: () => exportGames(bench, saved),
    json: () => `${JSON.stringify(run)}\n`,
  };
  const compare = (first: SavedRun) => {
    startComparison(bench, first, saved);
    void navigate(`/lab/${game.id}/runs?first=${first.id}&second=${saved.id}`);
  };
  return (
    <>
      <ReportView report={report} heading={name} exports={live ? undefined : exports}>
        <Button icon="play" onPress={() => document.querySelector('.game-list')?.scrollIntoView()}>
          {t('Watch a game')}
        </Button>
        {previous && !progress && (
          <Button onPress={() => compare(previous)}>{t('Compare with the run before')}</Button>
        )}
      </ReportView>
      <GameList presentation={presentation} saved={saved} />
    </>
  );
}
