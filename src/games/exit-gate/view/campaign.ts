import { z } from 'zod';
import { resolveOptions, type Level } from '../../../engine/index.ts';
import { defineCampaign, defineStore, type Result } from '../../../ui/index.ts';
import { exitGate } from '../rules/game.ts';
import { gateSpecs, type GateSpec, type Options } from '../rules/options.ts';
import type { View } from '../rules/view.ts';
import { totalOf } from './wording.ts';

const DAILY = 'daily-';

const bestSchema = z.object({ seconds: z.number(), presses: z.int(), par: z.int() });

export type Best = z.infer<typeof bestSchema>;

/** The two bests may come from different matches. */
function better(newer: Best, older: Best): Best {
  const { presses, par } = newer.presses - newer.par < older.presses - older.par ? newer : older;
  return { presses, par, seconds: Math.min(newer.seconds, older.seconds) };
}

/** By challenge and size of team. */
export const records = defineStore({
  name: 'exit-gate.records',
  noun: 'Best result at Exit Gate',
  version: 1,
  schema: bestSchema,
  merge: better,
});

/** The most moves that earn each star, as a multiple of par. */
export const STAR_LIMITS = [Infinity, 1.4, 1.1];

export const starsFor = ({ presses, par }: Omit<Best, 'seconds'>) =>
  STAR_LIMITS.filter((limit) => presses <= limit * par).length;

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

const USUAL = resolveOptions(exitGate);

const levelFor = (gate: GateSpec): Level => ({
  id: challengeName({ ...USUAL, ...gate }, ''),
  title: `${gate.width}×${gate.height}`,
  options: gate,
});

const score = ({ outcome, view, seconds }: Result<View, Options>) =>
  outcome.reason === 'escaped' ? { ...totalOf(view.results), seconds } : undefined;

/** The run's gates, one match at a time, so that a newcomer starts on a small one. Then the usual gate. */
export const campaign = defineCampaign({
  game: exitGate,
  bests: records,
  levels: USUAL.run.map(levelFor),
  extras: gateSpecs(USUAL).map((gate) => ({ ...levelFor(gate), title: 'One gate' })),
  after: () => [],
  score,
  stars: starsFor,
});

/** Any other challenge has a record too, as long as its rules are the game's own. */
export async function keepChallenge(result: Result<View, Options>): Promise<void> {
  const { origin, options, seed } = result;
  const best = score(result);
  if (!best || !['daily', 'free', 'online'].includes(origin?.kind ?? '')) return;
  await records.update(challengeName(options, seed), (old = best) => better(best, old));
}
