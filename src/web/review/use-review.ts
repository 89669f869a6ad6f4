import { proxy, wrap } from 'comlink';
import { useEffect, useState } from 'react';
import { messageOf } from '../../engine/errors.ts';
import type { MatchFile } from '../../engine/index.ts';
import type { MatchReview } from '../../lab/match-review/findings.ts';
import { t } from '../../ui/language/words.ts';
import { rulesUrlOf, strategyUrlOf } from '../lineup.ts';
import type { ReviewWork } from './review-work.ts';

const USUAL_SECONDS = 25;
const DEEPER = 5;

/** The last finished review, so that coming back from another try costs nothing. */
let kept: { key: string; seconds: number; review: MatchReview } | undefined;

/** Reviews a match in a worker, and gives what it has so far. */
export function useReview(file: MatchFile, seats: readonly number[]) {
  const key = JSON.stringify([file, seats]);
  const known = kept?.key === key ? kept : undefined;
  const [seconds, setSeconds] = useState(known?.seconds ?? USUAL_SECONDS);
  const [review, setReview] = useState(known?.review);
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    if (kept?.key === key && kept.seconds === seconds) return undefined;
    const worker = new Worker(new URL('./review-worker.ts', import.meta.url), { type: 'module' });
    worker.onerror = () => setProblem(t('Its code could not be loaded.'));
    const show = (sofar: MatchReview) => {
      if (sofar.done === 1) kept = { key, seconds, review: sofar };
      setReview(sofar);
    };
    const urls = { rulesUrl: rulesUrlOf(file.game), strategyUrl: strategyUrlOf(file.game) };
    wrap<ReviewWork>(worker)({ file, seats, seconds, ...urls }, proxy(show)).catch(
      (error: unknown) => setProblem(messageOf(error)),
    );
    return () => worker.terminate();
  }, [file, seats, key, seconds]);
  return {
    review,
    problem,
    deepen: seconds === USUAL_SECONDS ? () => setSeconds(USUAL_SECONDS * DEEPER) : undefined,
  };
}
