import { proxy, wrap, type Remote } from 'comlink';
import type { BotSpec } from '../../ai/index.ts';
import { pooled, seedOfTree } from '../../ai/search/pooled.ts';
import type { Decision, Observation } from '../../engine/index.ts';
import { rulesUrlOf, strategyUrlOf } from '../lineup.ts';
import { coresToSearchOn } from './cores.ts';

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
  /** Whether it is put to a worker on each core. */
  readonly onEveryCore?: boolean;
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

interface Running {
  readonly worker: Worker;
  readonly remote: Remote<Think>;
}

function start(): Running {
  const worker = new Worker(new URL('./bot-worker.ts', import.meta.url), { type: 'module' });
  return { worker, remote: wrap<Think>(worker) };
}

function ask({ worker, remote }: Running, ...[question, progress]: Parameters<Think>) {
  return new Promise<Decision>((resolve, reject) => {
    worker.onerror = () => reject(new Error('Its code could not be loaded.'));
    const urls = { rulesUrl: rulesUrlOf(question.game), strategyUrl: strategyUrlOf(question.game) };
    remote({ ...question, ...urls }, progress && proxy(progress)).then(resolve, reject);
  });
}

/** Runs bots in web workers, so that the page never waits for one. */
export function workerThinker(): Thinker {
  let running: Running[] = [];
  let busy = false;
  const close = () => {
    for (const { worker } of running) worker.terminate();
    running = [];
    busy = false;
  };
  return {
    async think(question, progress) {
      const crew = running;
      const trees = question.onEveryCore ? coresToSearchOn() : 1;
      while (crew.length < trees) crew.push(start());
      const sofar: Decision[] = [];
      const grow = (one: Running, tree: number) =>
        ask(one, { ...question, seed: seedOfTree(question.seed, tree) }, (decision) => {
          sofar[tree] = decision;
          // The list has gaps until every tree has been heard from.
          if (tree === 0) progress?.(pooled(Object.values(sofar)));
        });
      busy = true;
      try {
        return pooled(await Promise.all(crew.slice(0, trees).map(grow)));
      } catch (error) {
        if (running === crew) close();
        throw error;
      } finally {
        if (running === crew) busy = false;
      }
    },
    // A search never yields, so its worker can't be asked to stop. It is replaced instead.
    cancel: () => void (busy && close()),
    close,
  };
}
