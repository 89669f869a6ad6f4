import { proxy, wrap } from 'comlink';
import type { SolveProgress } from '../../ai/exact/budget.ts';
import { notify } from '../../ui/notices.tsx';
import { t } from '../../ui/language/words.ts';
import { grouped } from '../language/amounts.ts';
import { rulesUrlOf } from '../lineup.ts';
import type { Bench } from './bench.ts';
import type { Question } from './setup.ts';
import type { Solution, SolveWork } from './solve-work.ts';

/** The solver holds its thread, so it has one of its own, and Stop ends that. */
export function startSolving(bench: Bench, question: Question): void {
  const { id: game } = bench.game;
  bench.start('solve', async (control, { options, seed }) => {
    const worker = new Worker(new URL('./solve-worker.ts', import.meta.url), { type: 'module' });
    const order = { ...question, game, options, seed: seed.trim(), rulesUrl: rulesUrlOf(game) };
    const show = ({ states, used }: SolveProgress) => {
      const what = t('Solving: {number} states', { number: grouped(states) });
      if (bench.jobs.progress.get()?.tab === 'solve') control.preparing?.(what, used);
    };
    control.preparing?.(t('Solving'), 0);
    try {
      const solution = await new Promise<Solution | undefined>((resolve, reject) => {
        control.signal.addEventListener('abort', () => resolve(undefined));
        worker.onerror = () => reject(new Error("The Lab's workers could not be loaded."));
        wrap<SolveWork>(worker)(order, proxy(show)).then(resolve, reject);
      });
      if (solution) await bench.keepStudy({ solution });
      else notify(t('Stopped. To see the bounds that it can reach, set a shorter time limit.'));
    } finally {
      worker.terminate();
    }
  });
}
