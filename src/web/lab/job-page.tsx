import { useMemo, useRef, type ReactNode } from 'react';
import { Link } from 'react-router';
import { hasMatchups } from '../../lab/plan.ts';
import { whyUnplayable } from '../../lab/playable.ts';
import { Choice, OFF_ON } from '../../ui/controls/choice.tsx';
import { Row } from '../../ui/controls/field-control.tsx';
import { Select } from '../../ui/controls/select.tsx';
import { Stacked, TextField } from '../../ui/controls/text-field.tsx';
import { Button } from '../../ui/index.ts';
import { inWords } from '../../ui/language/messages.ts';
import { choicesIn, phrase, t } from '../../ui/language/words.ts';
import { useSignal } from '../../ui/signal.ts';
import type { Bench } from './bench.ts';
import { BotList } from './bot-list.tsx';
import { JobStatus } from './job-status.tsx';
import { RulesPicker } from './rules-picker.tsx';
import type { JobKind } from './setup.ts';

const WORDS: Readonly<Record<JobKind, { games: string; start: string }>> = {
  simulate: { games: phrase('Games'), start: phrase('Run the simulation') },
  sweep: { games: phrase('Games a value'), start: phrase('Run the sweep') },
  tune: { games: phrase('Games in all'), start: phrase('Run the search') },
  ladder: { games: phrase('Games a pair'), start: phrase('Run the ladder') },
};

interface JobPageProps {
  readonly bench: Bench;
  readonly kind: JobKind;
  /** The controls that only this job has. */
  readonly controls?: ReactNode;
  readonly onStart: () => void;
  /** The results. */
  readonly children: ReactNode;
}

/** A job's form beside its results. Rules, bots and seed are shared by the jobs. */
export function JobPage({ bench, kind, controls, onStart, children }: JobPageProps) {
  const setup = useSignal(bench.setup);
  const busy = useSignal(bench.jobs.progress) !== undefined;
  const results = useRef<HTMLDivElement>(null);
  const cores = Math.max(setup.workers, navigator.hardwareConcurrency);
  const { game } = bench;
  const { options, bots } = setup;
  const refusal = useMemo(
    () =>
      whyUnplayable(game, { options, bots, rulesVersion: game.rulesVersion, moves: [], seed: '1' }),
    [game, options, bots],
  );
  const hasResults =
    kind === 'simulate' ? bench.runs.get().length > 0 : kind in bench.studies.get();
  const start = () => {
    if (refusal) return;
    onStart();
    showResults(results.current);
  };
  return (
    <div className="job-page">
      <section className="panel job-form" aria-label={t('Settings')}>
        {controls}
        <RulesPicker bench={bench} />
        <BotList
          game={bench.game}
          bots={kind === 'ladder' ? setup.ladder : setup.bots}
          fewest={kind === 'ladder' ? 2 : 1}
          onChange={(bots) => bench.change(kind === 'ladder' ? { ladder: bots } : { bots })}
        />
        {hasMatchups(bench.game, setup.options) && (
          <Row label={t('All matchups')} description={t('Every pair of sides, both ways round.')}>
            <Choice
              label={t('All matchups')}
              value={setup.matchups}
              choices={choicesIn(OFF_ON)}
              onChange={(matchups) => bench.change({ matchups })}
            />
          </Row>
        )}
        <div className="job-numbers">
          <TextField
            label={t(WORDS[kind].games, { context: 'played' })}
            inputMode="numeric"
            value={setup.games[kind]}
            onChange={(games) => bench.change({ games: { ...setup.games, [kind]: games } })}
            onKeyDown={({ key }) => key === 'Enter' && start()}
          />
          <TextField
            label={t('Seed')}
            maxLength={100}
            value={setup.seed}
            onChange={(seed) => bench.change({ seed })}
            onKeyDown={({ key }) => key === 'Enter' && start()}
          />
          <Stacked label={t('Workers')}>
            <Select
              label={t('Workers')}
              value={`${setup.workers}`}
              options={Array.from({ length: Math.min(64, cores) }, (_, below) => ({
                value: `${below + 1}`,
                text: `${below + 1}`,
              }))}
              onChange={(workers) => bench.change({ workers: Number(workers) })}
            />
          </Stacked>
        </div>
        <div className="job-start">
          <Button
            look="primary"
            icon="play"
            disabled={busy || refusal !== undefined}
            onPress={start}
          >
            {t(WORDS[kind].start)}
          </Button>
        </div>
      </section>
      <div ref={results} className="results">
        <JobStatus jobs={bench.jobs} tab={kind} />
        {refusal && (
          <Primer title={t('This game is for people to test')}>
            <p>{inWords(refusal)}</p>
            <p>
              <Link to={`/lab/${bench.game.id}/playtests`}>{t('Open the playtest log')}</Link>
            </p>
          </Primer>
        )}
        {(!refusal || hasResults) && children}
      </div>
    </div>
  );
}

/** On a phone the results are below the form, and on a desk they may have been scrolled past. */
export function showResults(results: HTMLElement | null): void {
  const top = results?.getBoundingClientRect().top ?? 0;
  if (top < 0 || top > innerHeight / 2) results?.scrollIntoView();
}

interface PrimerProps {
  readonly title: string;
  readonly children: ReactNode;
}

/** Stands where results will be, and says what they will answer. */
export function Primer({ title, children }: PrimerProps) {
  return (
    <section className="primer">
      <h2>{title}</h2>
      {children}
    </section>
  );
}
