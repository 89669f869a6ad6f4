import type { Logger } from 'pino';
import { messageOf } from '../engine/errors.ts';

/** Does a chore now, and again after each pause, until the returned function is called. */
export function repeat(pauseMs: number, log: Logger, chore: () => Promise<void>): () => void {
  let timer: NodeJS.Timeout | undefined;
  let stopped = false;
  const run = async () => {
    try {
      await chore();
    } catch (error) {
      if (!stopped) log.warn({ problem: messageOf(error) }, 'upkeep failed');
    }
    if (!stopped) timer = setTimeout(() => void run(), pauseMs);
  };
  void run();
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
