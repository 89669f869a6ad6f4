import { useMemo } from 'react';
import { useNavigate } from 'react-router';
import { scaleOf } from '../../lab/statistics/metrics.ts';
import { changePlan, type Plan } from '../../lab/plan.ts';
import { tuneReport } from '../../lab/reports/study-reports.ts';
import type { Tuning } from '../../lab/studies/tune.ts';
import { Select } from '../../ui/controls/select.tsx';
import { Stacked } from '../../ui/controls/text-field.tsx';
import { Button } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import { useSignal } from '../../ui/signal.ts';
import { notifyError } from '../../ui/notices.tsx';
import { tuneBot } from '../tuning/variables.ts';
import type { Bench } from './bench.ts';
import { JobPage, Primer } from './job-page.tsx';
import { startTuning } from './jobs.ts';
import { metricOptions } from './metric-options.ts';
import { ReportView, studyExports } from './report-view.tsx';
import { useMetrics } from './known-metrics.ts';
import { VariationList } from './variation-list.tsx';

export function TuneTab({ bench }: { readonly bench: Bench }) {
  const setup = useSignal(bench.setup);
  const { tune } = useSignal(bench.studies);
  const known = useMetrics(bench.game, setup);
  const { target, dimensions } = setup;
  const metric = target.metric ?? known?.suggested;
  const options = known ? metricOptions(known.labels) : [];
  const unlisted = options.some(({ value }) => value === metric)
    ? []
    : [{ value: metric ?? '', text: metric ?? t('Finding the metrics…') }];
  const choose = (chosen: string) => {
    const isShare = scaleOf(chosen) === 'share';
    const kept = isShare === target.value.includes('%') ? target.value : undefined;
    bench.change({ target: { metric: chosen, value: kept ?? (isShare ? '50%' : '') } });
  };
  const controls = (
    <>
      <Stacked label={t('Target')}>
        <div className="line target">
          <Select
            label={t('Target metric')}
            value={metric ?? ''}
            options={[...unlisted, ...options]}
            onChange={choose}
          />
          <span aria-hidden>=</span>
          <input
            className="text-input"
            aria-label={t('Target value')}
            value={target.value}
            onChange={(event) => bench.change({ target: { metric, value: event.target.value } })}
          />
        </div>
      </Stacked>
      <VariationList
        bench={bench}
        variations={dimensions}
        most={4}
        spread="range"
        onChange={(changed) => bench.change({ dimensions: changed })}
      />
    </>
  );
  return (
    <JobPage
      bench={bench}
      kind="tune"
      controls={controls}
      onStart={() => startTuning(bench, metric)}
    >
      {tune ? (
        <TuningView bench={bench} {...tune} />
      ) : (
        <Primer title={t('Which setting hits the mark?')}>
          <p>
            {t(
              'Name a target: a seat’s score, an ending’s share, or one bot’s score against another. The search spends its games on the promising settings, and checks the winner on fresh seeds.',
            )}
          </p>
        </Primer>
      )}
    </JobPage>
  );
}

interface TuningViewProps {
  readonly bench: Bench;
  readonly plan: Plan;
  readonly found: Tuning;
}

function TuningView({ bench, plan, found }: TuningViewProps) {
  const { game } = bench;
  const navigate = useNavigate();
  const report = useMemo(() => tuneReport(game, plan, found), [game, plan, found]);
  const adopt = async () => {
    const { options, bots } = changePlan(game, plan, found.options);
    bench.change({ options, bots: bots.map((bot) => tuneBot(game, bot, {})) });
    await navigate(`/lab/${game.id}`);
  };
  return (
    <ReportView report={report} exports={studyExports(`${game.id}-tuning`, report, found)}>
      <Button onPress={() => void adopt().catch(notifyError)}>{t('Use this setting')}</Button>
    </ReportView>
  );
}
