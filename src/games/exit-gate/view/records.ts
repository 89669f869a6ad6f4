import { z } from 'zod';
import { defineStore, type Result } from '../../../ui/index.ts';
import { gateSpecs, type Options } from '../rules/options.ts';
import type { View } from '../rules/view.ts';
import { totalOf } from './wording.ts';

const DAILY = 'daily-';

/** By challenge and size of team. The two bests may come from different matches. */
export const records = defineStore({
  name: 'exit-gate.records',
  noun: 'Best result at Exit Gate',
  version: 1,
  schema: z.object({ seconds: z.number(), presses: z.int(), par: z.int() }),
  merge(newer, older) {
    const { presses, par } = newer.presses - newer.par < older.presses - older.par ? newer : older;
    return { presses, par, seconds: Math.min(newer.seconds, older.seconds) };
  },
});

export function challengeName(options: Options, seed: string): string {
  const specs = gateSpecs(options);
  const [{ width, height, hazards, ordered }] = specs;
  const gate = [`${width}×${height} gate`, hazards > 0 && `${hazards} live`, ordered && 'in order'];
  return [
    seed.startsWith(DAILY) && `Daily ${seed.slice(DAILY.length, DAILY.length + 10)}`,
    ...(options.mode === 'run' ? [`Run of ${specs.length} gates`] : gate),
    options.players === 1 ? 'alone' : `team of ${options.players}`,
  ]
    .filter(Boolean)
    .join(', ');
}

export async function keepResult({ outcome, view, options, seed, seconds }: Result<View, Options>) {
  if (outcome.reason !== 'escaped') return;
  const key = challengeName(options, seed);
  const score = totalOf(view.results);
  await records.update(key, (best = { ...score, seconds }) => {
    const { presses, par } = score.presses - score.par < best.presses - best.par ? score : best;
    return { presses, par, seconds: Math.min(seconds, best.seconds) };
  });
}
