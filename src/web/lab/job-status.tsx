import { useEffect, useRef } from 'react';
import { messageOf, RulesError } from '../../engine/errors.ts';
import { LEARNING } from '../../lab/learning/learn.ts';
import { capitalise } from '../../ui/controls/choice.tsx';
import { announce, Button } from '../../ui/index.ts';
import { inWords } from '../../ui/language/messages.ts';
import { t } from '../../ui/language/words.ts';
import { useSignal } from '../../ui/signal.ts';
import { gamesText, grouped } from '../language/amounts.ts';
import type { JobRunner, Progress } from './job-runner.ts';

/** An estimate from fewer seconds than this is mostly the workers' start. */
const ESTIMATE_AFTER = 2;

interface JobStatusProps {
  readonly jobs: JobRunner;
  readonly tab: string;
}

/** The job in hand, from whichever tab, or why this tab's last job failed. */
export function JobStatus({ jobs, tab }: JobStatusProps) {
  const progress = useSignal(jobs.progress);
  const failure = useSignal(jobs.failure);
  const running = progress !== undefined;
  useEffect(() => {
    if (!running) return undefined;
    return () => {
      if (!jobs.progress.get() && !jobs.failure.get()) announce(t('The results are ready.'));
    };
  }, [running, jobs]);
  if (progress) {
    const { done, total, preparing } = progress;
    return (
      <div className="panel job">
        <p>
          {progress.tab !== tab && <b>{t(capitalise(progress.tab))}: </b>}
          {preparing ??
            (total === 0
              ? t('Starting')
              : t('{position} of {length}', { position: grouped(done), length: gamesText(total) }))}
          <span className="muted">{timeLeft(progress)}</span>
        </p>
        <progress
          aria-label={preparing ?? t('Games played')}
          value={done}
          max={Math.max(1, total)}
        />
        <Button icon="stop" onPress={() => jobs.stop()}>
          {t('Stop')}
        </Button>
      </div>
    );
  }
  return failure?.tab === tab && <Fault error={failure.error} />;
}

function timeLeft({ done, total, seconds, preparing = LEARNING }: Progress): string {
  // Of the other preparations, it isn't known how many steps are to come.
  if (seconds < ESTIMATE_AFTER || done === 0 || preparing !== LEARNING) return '';
  const left = ((total - done) * seconds) / done;
  const time =
    left < 90
      ? `${Math.ceil(left)} s`
      : left < 5400
        ? `${Math.round(left / 60)} min`
        : `${Math.round(left / 3600)} h`;
  return ` · ${t('about {time} left', { time })}`;
}

function Fault({ error }: { readonly error: unknown }) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => void box.current?.scrollIntoView({ block: 'nearest' }), [error]);
  return (
    <div ref={box} className="panel fault" role="alert">
      {error instanceof RulesError ? (
        <>
          <h2>{t('The rules failed')}</h2>
          <p>{error.problem}.</p>
          <dl>
            <dt>{t('Seed')}</dt>
            <dd>{error.seed}</dd>
            <dt>{t('Moves')}</dt>
            <dd>{error.moves.join(' ') || t('none')}</dd>
          </dl>
        </>
      ) : (
        <p>{inWords(messageOf(error))}</p>
      )}
    </div>
  );
}
