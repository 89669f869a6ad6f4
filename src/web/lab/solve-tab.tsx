import { useMemo, useRef } from 'react';
import { useNavigate } from 'react-router';
import { parseBot } from '../../ai/bots.ts';
import { isPuzzle } from '../../lab/solving/is-puzzle.ts';
import { Choice, OFF_ON } from '../../ui/controls/choice.tsx';
import { Row } from '../../ui/controls/field-control.tsx';
import { Select } from '../../ui/controls/select.tsx';
import { Stacked, TextField } from '../../ui/controls/text-field.tsx';
import { Button } from '../../ui/index.ts';
import { choicesIn, t } from '../../ui/language/words.ts';
import { useSignal } from '../../ui/signal.ts';
import { BotSelect } from '../tuning/bot-editor.tsx';
import type { Bench } from './bench.ts';
import { Primer, showResults } from './job-page.tsx';
import { JobStatus } from './job-status.tsx';
import { ReportView } from './report-view.tsx';
import { RulesPicker } from './rules-picker.tsx';
import type { Question } from './setup.ts';
import { startSolving } from './solve-job.ts';
import type { Solution } from './solve-work.ts';

const FIRST_QUESTION: Question = { moves: '', against: null, count: false, seconds: 30 };
const TIME_LIMITS = [5, 30, 120, 600];

export function SolveTab({ bench }: { readonly bench: Bench }) {
  const { game } = bench;
  const { options, seed, question = FIRST_QUESTION } = useSignal(bench.setup);
  const { solution } = useSignal(bench.studies);
  const busy = useSignal(bench.jobs.progress) !== undefined;
  const results = useRef<HTMLDivElement>(null);
  const rules = useMemo(() => game.rules(options, game.rulesVersion), [game, options]);
  const isContest = !isPuzzle(rules);
  const ask = (changes: Partial<Question>) =>
    bench.change({ question: { ...question, ...changes } });
  const start = () => {
    startSolving(bench, isContest ? question : { ...question, against: null });
    showResults(results.current);
  };
  return (
    <div className="job-page">
      <section className="panel job-form" aria-label={t('Settings')}>
        <RulesPicker bench={bench} />
        <TextField
          label={t('Moves so far')}
          description={t('With spaces between them. Leave it empty to solve from the start.')}
          autoCapitalize="off"
          spellCheck={false}
          value={question.moves}
          onChange={(moves) => ask({ moves })}
          onKeyDown={({ key }) => key === 'Enter' && start()}
        />
        {isContest && <ContestControls bench={bench} question={question} ask={ask} />}
        {(!isContest || question.moves.trim() !== '') && (
          <TextField
            label={t('Seed')}
            maxLength={100}
            value={seed}
            onChange={(text) => bench.change({ seed: text })}
          />
        )}
        <div className="job-start">
          <Button look="primary" icon="play" disabled={busy} onPress={start}>
            {t('Solve the game')}
          </Button>
        </div>
      </section>
      <div ref={results} className="results">
        <JobStatus jobs={bench.jobs} tab="solve" />
        {solution ? (
          <SolutionView game={game.id} solution={solution} />
        ) : (
          <Primer title={t('Who wins if nobody errs?')}>
            <p>
              {t(
                'A playtest tells how bots do. The solver proves what best play scores, with dice and bluffs too. It suits small games, small variants and endgames. For a larger one it says how far it got.',
              )}
            </p>
          </Primer>
        )}
      </div>
    </div>
  );
}

interface ContestProps {
  readonly bench: Bench;
  readonly question: Question;
  readonly ask: (changes: Partial<Question>) => void;
}

function ContestControls({ bench: { game }, question, ask }: ContestProps) {
  return (
    <>
      <Row label={t('Against a bot')} description={t('How much can be won from it?')}>
        <Choice
          label={t('Against a bot')}
          value={question.against !== null}
          choices={choicesIn(OFF_ON)}
          onChange={(on) => ask({ against: on ? parseBot(game, 'random') : null })}
        />
      </Row>
      {question.against && (
        <BotSelect
          game={game}
          label={t('Bot')}
          bot={question.against}
          onChange={(against) => ask({ against })}
        />
      )}
      <Row label={t('Count')} description={t('The positions and the whole games.')}>
        <Choice
          label={t('Count')}
          value={question.count}
          choices={choicesIn(OFF_ON)}
          onChange={(count) => ask({ count })}
        />
      </Row>
      <Stacked label={t('Time limit')}>
        <Select
          label={t('Time limit')}
          value={`${question.seconds}`}
          options={TIME_LIMITS.map((seconds) => ({
            value: `${seconds}`,
            text: seconds < 60 ? `${seconds} s` : `${seconds / 60} min`,
          }))}
          onChange={(seconds) => ask({ seconds: Number(seconds) })}
        />
      </Stacked>
    </>
  );
}

function SolutionView({ game, solution }: { readonly game: string; readonly solution: Solution }) {
  const navigate = useNavigate();
  const json = () => `${JSON.stringify(solution.answer)}\n`;
  return (
    <ReportView report={solution.report} exports={{ stem: `${game}-solution`, json }}>
      {solution.line && (
        <Button icon="play" onPress={() => void navigate(`/lab/${game}/solve/line`)}>
          {t('Watch the line')}
        </Button>
      )}
    </ReportView>
  );
}
