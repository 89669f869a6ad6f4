import { proxy, wrap, type Remote } from 'comlink';
import type { BotSpec } from '../../ai/index.ts';
import type { Decision, Observation } from '../../engine/index.ts';
import { rulesUrlOf, strategyUrlOf } from '../lineup.ts';

export interface Question {
  readonly game: string;
  /** For an author's game. */
  readonly rulesUrl?: string;
  readonly strategyUrl?: string;
  readonly options: unknown;
  readonly rulesVersion: number;
  readonly bot: BotSpec;
  readonly observation: Observation;
  readonly seed: string;
}

export type Think = (
  question: Question,
  progress?: (decision: Decision) => void,
) => Promise<Decision>;

/** Answers one question at a time. */
export interface Thinker {
  readonly think: Think;
  /** Abandons the question in hand, whose promise then never settles. */
  cancel(): void;
  close(): void;
}

/** Runs bots in a web worker, so that the page never waits for one. */
export function workerThinker(): Thinker {
  let running: { worker: Worker; remote: Remote<Think> } | undefined;
  let busy = false;
  const close = () => {
    running?.worker.terminate();
    running = undefined;
    busy = false;
  };
  const start = () => {
    const worker = new Worker(new URL('./bot-worker.ts', import.meta.url), { type: 'module' });
    return { worker, remote: wrap<Think>(worker) };
  };
  return {
    async think(question, progress) {
      running ??= start();
      const { worker, remote } = running;
      busy = true;
      try {
        return await new Promise<Decision>((resolve, reject) => {
          worker.onerror = () => reject(new Error('Its code could not be loaded.'));
          remote(
            {
              ...question,
              rulesUrl: rulesUrlOf(question.game),
              strategyUrl: strategyUrlOf(question.game),
            },
            progress && proxy(progress),
          ).then(resolve, reject);
        });
      } catch (error) {
        if (running?.worker === worker) close();
        throw error;
      } finally {
        if (running?.worker === worker) busy = false;
      }
    },
    // A search never yields, so its worker can't be asked to stop. It is replaced instead.
    cancel: () => void (busy && close()),
    close,
  };
}
