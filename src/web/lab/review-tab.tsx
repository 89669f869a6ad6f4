import { useRef, useState } from 'react';
import { InputError } from '../../engine/errors.ts';
import { sameData } from '../../engine/json.ts';
import { parseReview, type Review } from '../../lab/review/format.ts';
import { USUAL_BUDGET } from '../../lab/review/purse.ts';
import { requireSameGame } from '../../lab/review/against.ts';
import { review } from '../../lab/review/review.ts';
import { Select } from '../../ui/controls/select.tsx';
import { Stacked, TextField } from '../../ui/controls/text-field.tsx';
import { FileButton, readLog } from '../../ui/files.tsx';
import { Button } from '../../ui/index.ts';
import { phrase, t } from '../../ui/language/words.ts';
import { notifyError } from '../../ui/notices.tsx';
import { useSignal } from '../../ui/signal.ts';
import { guestOf } from '../lineup.ts';
import type { Bench } from './bench.ts';
import { Primer, showResults } from './job-page.tsx';
import { JobStatus } from './job-status.tsx';
import { ReviewView } from './review-view.tsx';
import { RulesPicker } from './rules-picker.tsx';

const DEPTHS = [
  { budget: 15, text: phrase('Quick: under a minute') },
  { budget: USUAL_BUDGET, text: phrase('Usual: a few minutes') },
  { budget: 6 * USUAL_BUDGET, text: phrase('Deep: up to half an hour') },
];

/** It is set against the last whole review, if that was of other rules. */
function startReview(bench: Bench, budget: number): void {
  const { game } = bench;
  bench.start('review', async (control, { options, seed }) => {
    if (seed.trim() === '')
      throw new InputError(t('The seed is empty. Any word or number will do.'));
    const { review: last, earlierReview } = bench.studies.get();
    const whole = last?.complete ? last : earlierReview;
    const against = whole && !sameData(whole.options, options) ? whole : undefined;
    // The built-in games are checked before they are released.
    const check = guestOf(game.id) ? undefined : { failures: [], warnings: [] };
    const show = (found: Review) => bench.showStudy({ review: found, earlierReview: whole });
    try {
      const settings = { options, seed: seed.trim(), budget, against, check };
      const found = await review(game, settings, {
        ...control,
        onFindings: (findings, soFar) => findings.length > 0 && show(soFar()),
      });
      // A review that was stopped before it found anything must not take the place of a whole one.
      if (
        found.complete ||
        found.details.some(({ kind }) => kind !== 'stopped' && kind !== 'changes')
      )
        show(found);
    } finally {
      await bench.keepStudy({});
    }
  });
}

export function ReviewTab({ bench }: { readonly bench: Bench }) {
  const { seed } = useSignal(bench.setup);
  const { review: shown } = useSignal(bench.studies);
  const progress = useSignal(bench.jobs.progress);
  const [budget, setBudget] = useState(
    DEPTHS.find((depth) => depth.budget === shown?.budget)?.budget ?? USUAL_BUDGET,
  );
  const results = useRef<HTMLDivElement>(null);
  const start = () => {
    startReview(bench, budget);
    showResults(results.current);
  };
  const open = async (file: File) => {
    const opened = await readLog(file, parseReview);
    requireSameGame(bench.game, opened);
    await bench.keepStudy({ review: opened, ...(shown?.complete && { earlierReview: shown }) });
  };
  return (
    <div className="job-page">
      <section className="panel job-form" aria-label={t('Settings')}>
        <RulesPicker bench={bench} />
        <Stacked label={t('Depth')}>
          <Select
            label={t('Depth')}
            value={`${budget}`}
            options={DEPTHS.map((depth) => ({ value: `${depth.budget}`, text: t(depth.text) }))}
            onChange={(value) => setBudget(Number(value))}
          />
        </Stacked>
        <TextField
          label={t('Seed')}
          maxLength={100}
          value={seed}
          onChange={(changed) => bench.change({ seed: changed })}
          onKeyDown={({ key }) => key === 'Enter' && start()}
        />
        {!progress && (
          <FileButton onFile={(file) => void open(file).catch(notifyError)}>
            {t('Open a saved review')}
          </FileButton>
        )}
        <div className="job-start">
          <Button look="primary" icon="play" disabled={progress !== undefined} onPress={start}>
            {t('Review the game')}
          </Button>
        </div>
      </section>
      <div ref={results} className="results">
        <JobStatus jobs={bench.jobs} tab="review" />
        {shown ? (
          <ReviewView bench={bench} review={shown} isRunning={progress?.tab === 'review'} />
        ) : (
          <Primer title={t('What is wrong with this game?')}>
            <p>
              {t(
                'Bots learn the game and experiment with it. You find out whether it is fair, which choices are too strong or dead, whether one strategy rules, how much skill counts and whether it stays tense. Where one number would mend a flaw, you get that number.',
              )}
            </p>
          </Primer>
        )}
      </div>
    </div>
  );
}
