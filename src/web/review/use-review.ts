import { wrap } from 'comlink';
import { useEffect, useState } from 'react';
import { messageOf } from '../../engine/errors.ts';
import type { MatchFile } from '../../engine/index.ts';
import type { MatchReview } from '../../lab/match-review/findings.ts';
import { reviewMatch } from '../../lab/match-review/review-match.ts';
import { t } from '../../ui/language/words.ts';
import { rulesUrlOf, strategyUrlOf } from '../lineup.ts';
import { coresToSearchOn } from '../session/cores.ts';
import type { Hire } from './review-worker.ts';

const USUAL_SECONDS = 25;
const DEEPER = 5;
const SHOW_EVERY_MS = 150;

/** The last finished review, so that coming back from another try costs nothing. */
let kept: { key: string; seconds: number; review: MatchReview } | undefined;

/** Reviews a match in a worker on each core, and gives what it has so far. */
export function useReview(file: MatchFile, seats: readonly number[]) {
  const key = JSON.stringify([file, seats]);
  const known = kept?.key === key ? kept : undefined;
  const [seconds, setSeconds] = useState(known?.seconds ?? USUAL_SECONDS);
  const [review, setReview] = useState(known?.review);
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    if (kept?.key === key && kept.seconds === seconds) return undefined;
    const workers = Array.from(
      { length: coresToSearchOn() },
      () => new Worker(new URL('./review-worker.ts', import.meta.url), { type: 'module' }),
    );
    const dismiss = () => workers.forEach((worker) => worker.terminate());
    let shown = 0;
    const show = (sofar: MatchReview) => {
      if (sofar.done === 1) kept = { key, seconds, review: sofar };
      else if (performance.now() - shown < SHOW_EVERY_MS) return;
      shown = performance.now();
      setReview(sofar);
    };
    const order = { file, rulesUrl: rulesUrlOf(file.game), strategyUrl: strategyUrlOf(file.game) };
    const hire = (worker: Worker) => {
      worker.onerror = () => setProblem(t('Its code could not be loaded.'));
      return wrap<Hire>(worker)(order);
    };
    const settings = { seats, budget: { seconds }, solvingSeconds: seconds / 3 };
    Promise.all(workers.map(hire))
      .then((crew) => reviewMatch(crew, settings, show))
      .catch((error: unknown) => setProblem(messageOf(error)))
      .finally(dismiss);
    return dismiss;
  }, [file, seats, key, seconds]);
  return {
    review,
    problem,
    deepen: seconds === USUAL_SECONDS ? () => setSeconds(USUAL_SECONDS * DEEPER) : undefined,
  };
}
