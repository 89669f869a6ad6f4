import { useMemo } from 'react';
import { isLearnable } from '../../ai/bots.ts';
import { trainingReport } from '../../lab/learning/training-report.ts';
import { Button } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import { useSignal } from '../../ui/signal.ts';
import type { Bench } from './bench.ts';
import { Primer } from './job-page.tsx';
import { JobStatus } from './job-status.tsx';
import { startLearning } from './jobs.ts';
import { ReportView, studyExports } from './report-view.tsx';
import { RulesPicker } from './rules-picker.tsx';

export function LearnTab({ bench }: { readonly bench: Bench }) {
  const { game } = bench;
  const { options } = useSignal(bench.setup);
  const { training } = useSignal(bench.studies);
  const busy = useSignal(bench.jobs.progress) !== undefined;
  const canLearn = useMemo(
    () => isLearnable(game.rules(options, game.rulesVersion)),
    [game, options],
  );
  const report = useMemo(() => training && trainingReport(game.title, training), [game, training]);
  return (
    <div className="job-page">
      <section className="panel job-form" aria-label={t('Settings')}>
        <RulesPicker bench={bench} />
        <div className="job-start">
          <Button
            look="primary"
            icon="play"
            disabled={busy || !canLearn}
            onPress={() => startLearning(bench)}
          >
            {t('Learn the game')}
          </Button>
        </div>
      </section>
      <div className="results">
        <JobStatus jobs={bench.jobs} tab="learn" />
        {report ? (
          <ReportView
            report={report}
            exports={studyExports(`${game.id}-learning`, report, training)}
          />
        ) : (
          <Primer title={t('How should this game be played?')}>
            <p>
              {canLearn
                ? t(
                    'A bot plays itself for about a minute, and learns from who wins. You get its strategy in words, where it has a short one, and the bot learned can then play in every other tab.',
                  )
                : t(
                    'Only turn-based games can be learned, and these rules are played in real time.',
                  )}
            </p>
          </Primer>
        )}
      </div>
    </div>
  );
}
