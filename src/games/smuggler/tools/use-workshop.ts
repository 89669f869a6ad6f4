import { wrap } from 'comlink';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { notifyError } from '../../../ui/index.ts';
import type { Workshop } from './workshop.ts';

function open() {
  const worker = new Worker(new URL('./workshop-worker.ts', import.meta.url), { type: 'module' });
  worker.onerror = () => notifyError('The solver could not be loaded. Reload the page.');
  return { worker, workshop: wrap<Workshop>(worker) };
}

/**
 * Asks the worker whenever `question` changes. Gives the latest answer with the question that it
 * belongs to, so that a page can go on showing it while the next is worked out.
 */
export function useWorkshop<Question, Answer>(
  question: Question | undefined,
  ask: (workshop: Workshop, question: Question) => Promise<Answer>,
) {
  const [latest, setLatest] = useState<{ question: Question; answer: Answer }>();
  const idle = useRef<ReturnType<typeof open>>(undefined);
  const onAsk = useEffectEvent(ask);
  useEffect(() => {
    if (question === undefined) return undefined;
    const hired = idle.current ?? open();
    idle.current = undefined;
    let busy = true;
    onAsk(hired.workshop, question).then((answer) => {
      if (!busy) return;
      busy = false;
      idle.current = hired;
      setLatest({ question, answer });
    }, notifyError);
    return () => {
      // A search never yields, so a worker with a stale question is replaced.
      if (busy) hired.worker.terminate();
      busy = false;
    };
  }, [question]);
  useEffect(
    () => () => {
      idle.current?.worker.terminate();
      idle.current = undefined;
    },
    [],
  );
  return { latest, working: question !== undefined && latest?.question !== question };
}
