import { z } from 'zod';
import { InputError, messageOf, quote } from '../../engine/errors.ts';
import type { Game } from '../../engine/index.ts';
import { isRecord, sameData } from '../../engine/json.ts';
import { readStoredOptions } from '../../engine/options.ts';
import { randomSeed } from '../../engine/rng.ts';
import { listed } from '../../lab/statistics/figures.ts';
import { Metrics } from '../../lab/statistics/metrics.ts';
import type { Plan } from '../../lab/plan.ts';
import { runSchema, type Run } from '../../lab/run.ts';
import { runReport } from '../../lab/reports/run-report.ts';
import { phrase, t } from '../../ui/language/words.ts';
import { defineStore } from '../../ui/storage/store.ts';
import { changesText, ruleChanges } from '../tuning/variables.ts';

export const MAX_RUN_NAME = 120;

const savedRunSchema = z.object({
  id: z.string(),
  name: z.string().max(MAX_RUN_NAME),
  /** In milliseconds since 1970. */
  savedAt: z.int().min(0).max(8.64e15),
  run: runSchema,
});

export type SavedRun = z.infer<typeof savedRunSchema>;

export const savedRuns = defineStore({
  name: 'runs',
  noun: phrase('Saved run'),
  version: 1,
  schema: savedRunSchema,
  // One run may have been renamed in one place, and played further in another.
  merge(newer, older) {
    const isSame = sameData({ ...older.run.plan, games: 0 }, { ...newer.run.plan, games: 0 });
    if (!isSame) return undefined;
    return older.run.result.games > newer.run.result.games ? { ...newer, run: older.run } : newer;
  },
  copy: (older) => older,
});

export function newSavedRun(name: string, run: Run): SavedRun {
  const id = randomSeed().slice(0, 12);
  return { id, name: name.slice(0, MAX_RUN_NAME), savedAt: Date.now(), run };
}

/** Says what is special about a plan, and is numbered after the runs before it. */
export function nameFor(game: Game, plan: Plan, earlier: readonly SavedRun[]): string {
  const numbers = earlier.map(({ name }) => Number(/^Run (\d{1,6})/.exec(name)?.[1] ?? 0));
  const rules = changesText(ruleChanges(game, plan.options), 2) || 'standard rules';
  const bots = listed(plan.bots.map(({ name }) => name));
  return `Run ${Math.max(0, ...numbers) + 1}: ${rules}, ${bots}`;
}

/** A stored or imported run, checked against the game, with its options brought up to date. */
export function checkedRun(game: Game, run: Run, source: string): Run {
  const { plan, result, records } = run;
  if (result.game !== game.id) {
    throw new InputError(
      t('{source}: it is a run of {game}, not of {id}.', {
        source,
        game: quote(result.game),
        id: game.id,
      }),
    );
  }
  if (plan.rulesVersion > game.rulesVersion) {
    throw new InputError(
      t('{source}: it needs a newer version of the {title} rules.', { source, title: game.title }),
    );
  }
  const stored = isRecord(plan.options) ? plan.options : {};
  const options = readStoredOptions(game, stored, plan.rulesVersion, source);
  // The command line may name a module, which a browser has no means to load.
  const checked = { ...run, plan: { ...plan, options, game: game.id } };
  try {
    const metrics = new Metrics(game, checked.plan);
    for (const [place, record] of records.entries()) {
      if (record.index !== place) throw new Error(`game ${place} is missing`);
      metrics.measure(record, () => undefined);
    }
    runReport(game, plan, result);
  } catch (error) {
    throw new InputError(
      t("{source}: its results don't fit its plan ({reason}).", {
        source,
        reason: messageOf(error),
      }),
    );
  }
  return checked;
}

/** A game's runs, newest first, and why any others can't be read. */
export async function listRuns(game: Game): Promise<{ runs: SavedRun[]; problems: string[] }> {
  const { records, problems } = await savedRuns.list();
  const runs: SavedRun[] = [];
  for (const { key, value } of records.filter((one) => one.value.run.result.game === game.id)) {
    try {
      runs.push({ ...value, id: key, run: checkedRun(game, value.run, value.name) });
    } catch (error) {
      problems.push(messageOf(error));
    }
  }
  return { runs: runs.sort((a, b) => b.savedAt - a.savedAt), problems };
}
