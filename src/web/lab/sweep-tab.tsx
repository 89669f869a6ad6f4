import { useMemo, useState } from 'react';
import { sweepCsv } from '../../lab/reports/csv.ts';
import { sweepReport, usualMetrics } from '../../lab/reports/sweep-report.ts';
import { Select } from '../../ui/controls/select.tsx';
import { Button } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import { useSignal } from '../../ui/signal.ts';
import { downloadCsv } from '../../ui/files.tsx';
import type { Bench } from './bench.ts';
import { JobPage, Primer } from './job-page.tsx';
import { startSweep } from './jobs.ts';
import { metricOptions } from './metric-options.ts';
import { ReportView, studyJson } from './report-view.tsx';
import type { Studies } from './studies.ts';
import { VariationList } from './variation-list.tsx';

export function SweepTab({ bench }: { readonly bench: Bench }) {
  const { axes } = useSignal(bench.setup);
  const { sweep } = useSignal(bench.studies);
  const controls = (
    <VariationList
      bench={bench}
      variations={axes}
      most={2}
      spread="list"
      onChange={(changed) => bench.change({ axes: changed })}
    />
  );
  return (
    <JobPage bench={bench} kind="sweep" controls={controls} onStart={() => startSweep(bench)}>
      {sweep ? (
        <SweepView bench={bench} study={sweep} />
      ) : (
        <Primer title={t('What does this number do?')}>
          <p>
            {t(
              'Choose one or two variables and the values to try. Bots play each on the same seeds, and anything that was measured can be plotted against them.',
            )}
          </p>
        </Primer>
      )}
    </JobPage>
  );
}

interface SweepViewProps {
  readonly bench: Bench;
  readonly study: NonNullable<Studies['sweep']>;
}

function SweepView({ bench: { game, jobs }, study: { plan, found } }: SweepViewProps) {
  const [added, setAdded] = useState<readonly string[]>([]);
  const live = useSignal(jobs.progress)?.tab === 'sweep';
  const { report, others } = useMemo(() => {
    const measured = found.cells.flatMap(({ result }) => Object.entries(result.metrics));
    const labels = new Map(measured.map(([key, { label }]) => [key, label]));
    const plotted = [...new Set([...added, ...usualMetrics(plan, found)])].filter((key) =>
      labels.has(key),
    );
    return {
      report: sweepReport(game, plan, { ...found, complete: found.complete || live }, plotted),
      others: metricOptions(labels).filter(({ value }) => !plotted.includes(value)),
    };
  }, [game, plan, found, added, live]);
  const stem = `${game.id}-sweep`;
  const exports = {
    stem,
    csv: () => downloadCsv(`${stem}.csv`, sweepCsv(game, plan, found)),
    json: () => studyJson(report, found),
  };
  return (
    <ReportView report={report} exports={live ? undefined : exports}>
      <Select
        label={t('Plot another metric')}
        value=""
        options={[{ value: '', text: t('Plot another metric') }, ...others]}
        onChange={(key) => setAdded([key, ...added])}
      />
      {added.length > 0 && (
        <Button
          look="quiet"
          icon="undo"
          label={t('Plot only the usual metrics')}
          onPress={() => setAdded([])}
        />
      )}
    </ReportView>
  );
}
