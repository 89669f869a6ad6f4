import { useRef, useState } from 'react';
import { messageOf } from '../engine/errors.ts';
import { inWords } from '../ui/language/messages.ts';

/** Runs one request at a time, so that a second tap does nothing, and keeps its failure in words. */
export function useTask() {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState('');
  const run = async (task: () => Promise<unknown>) => {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setProblem('');
    try {
      await task();
    } catch (error) {
      setProblem(inWords(messageOf(error)));
    }
    running.current = false;
    setBusy(false);
  };
  return { busy, problem, run: (task: () => Promise<unknown>) => void run(task) };
}
