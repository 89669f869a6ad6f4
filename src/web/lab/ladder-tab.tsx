import { useMemo } from 'react';
import { ladderReport } from '../../lab/reports/study-reports.ts';
import { t } from '../../ui/language/words.ts';
import { useSignal } from '../../ui/signal.ts';
import type { Bench } from './bench.ts';
import { JobPage, Primer } from './job-page.tsx';
import { startLadder } from './jobs.ts';
import { ReportView, studyExports } from './report-view.tsx';

export function LadderTab({ bench }: { readonly bench: Bench }) {
  const { game } = bench;
  const { ladder } = useSignal(bench.studies);
  const report = useMemo(
    () => ladder && ladderReport(game, ladder.plan, ladder.found),
    [game, ladder],
  );
  return (
    <JobPage bench={bench} kind="ladder" onStart={() => startLadder(bench)}>
      {report ? (
        <ReportView
          report={report}
          exports={studyExports(`${game.id}-ladder`, report, ladder?.found)}
        />
      ) : (
        <Primer title={t('Is hard harder than normal?')}>
          <p>
            {t(
              'Every bot plays every other, in both seats, and gets an Elo rating with error bars. Add a bot that you have tuned to see where it lands.',
            )}
          </p>
        </Primer>
      )}
    </JobPage>
  );
}
