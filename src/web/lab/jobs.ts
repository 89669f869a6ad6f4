// Each of the Lab's jobs: from the form to the lab's core, and from its answer to the bench.
import { InputError } from '../../engine/errors.ts';
import { compare } from '../../lab/studies/compare.ts';
import { STANDARD } from '../../lab/conditions.ts';
import { gamesCsv } from '../../lab/reports/csv.ts';
import { optionsKey, train } from '../../lab/learning/train.ts';
import { keep } from '../../lab/learning/with-strategy.ts';
import { hasMatchups, makePlan, type Plan } from '../../lab/plan.ts';
import type { GameRecord } from '../../lab/play-games.ts';
import type { Result } from '../../lab/result.ts';
import { KEPT_GAMES, makeRun, type Run } from '../../lab/run.ts';
import { simulate } from '../../lab/simulate.ts';
import { streamGames } from '../../lab/stream-games.ts';
import { compareReport } from '../../lab/reports/study-reports.ts';
import { cellPlans, parseAxis, sweep, type Sweep } from '../../lab/studies/sweep.ts';
import { trustedLadder, trustedRun, trustedSweep, trustedTuning } from '../../lab/trust/jobs.ts';
import { parseTarget, tune } from '../../lab/studies/tune.ts';
import { parseDimension } from '../../lab/studies/tune-space.ts';
import { downloadCsv, fileStem } from '../../ui/files.tsx';
import { t } from '../../ui/language/words.ts';
import type { Bench } from './bench.ts';
import { findMetrics } from './known-metrics.ts';
import { nameFor, newSavedRun, type SavedRun } from './saved-runs.ts';
import { orderOf, type Variation } from './setup.ts';

/** Drawing the charts again takes time from the workers, so it is done this seldom. */
const REDRAW_MS = 700;

export function startSimulation(bench: Bench): void {
  const { game } = bench;
  bench.start('simulate', async (control, setup) => {
    const kept: GameRecord[] = [];
    let saved: SavedRun | undefined;
    let soFar: (() => Run) | undefined;
    let drawn = -Infinity;
    const latest = (run: Run) => {
      // It may have been renamed since it was last shown.
      const shown = bench.runs.get().find(({ id }) => id === saved?.id);
      saved = shown
        ? { ...shown, run }
        : newSavedRun(nameFor(game, run.plan, bench.runs.get()), run);
      return saved;
    };
    const play = async (plan: Plan) => {
      const onGames = (records: readonly GameRecord[], resultSoFar: () => Result) => {
        if (records.length === 0) return;
        kept.push(...records.filter(({ index }) => index < KEPT_GAMES));
        soFar = () => makeRun(plan, resultSoFar(), [...kept]);
        if (performance.now() - drawn < REDRAW_MS) return;
        bench.showRun(latest(soFar()));
        drawn = performance.now();
      };
      try {
        return await simulate(game, plan, { ...control, onGames });
      } finally {
        // The games before a fault in the rules are results too, and none waits for the challenge.
        if (soFar) await bench.keepRun(latest(soFar()));
      }
    };
    const run = await trustedRun(orderOf(game, setup, 'simulate'), control, play);
    if (bench.runs.get().some(({ id }) => id === saved?.id)) await bench.keepRun(latest(run));
  });
}

function assignment({ key, values }: Variation): string {
  if (values.trim() === '') throw new InputError(t('Give the values of {key} to try.', { key }));
  return `${key}=${values}`;
}

export function startSweep(bench: Bench): void {
  bench.start('sweep', async (control, setup) => {
    const order = orderOf(bench.game, setup, 'sweep');
    const axes = setup.axes.map(assignment).map(parseAxis);
    cellPlans(bench.game, order.plan, axes);
    const show = (plan: Plan, found: Sweep) => {
      if (found.cells.length > 0) bench.showStudy({ sweep: { plan, found } });
    };
    const play = (plan: Plan) =>
      sweep(bench.game, plan, axes, { ...control, onSweep: (found) => show(plan, found) });
    try {
      const { plan, found } = await trustedSweep(order, control, play);
      show(plan, found);
    } finally {
      await bench.keepStudy({});
    }
  });
}

/** `shown` is the form's metric, unless the form is still finding one to suggest. */
export function startTuning(bench: Bench, shown: string | undefined): void {
  bench.start('tune', async (control, setup) => {
    const order = orderOf(bench.game, setup, 'tune');
    const dimensions = setup.dimensions.map(assignment).map(parseDimension);
    const { value } = setup.target;
    if (!/\d/.test(value)) throw new InputError(t('Give the target a value, such as 50% or 40.'));
    const metric = shown ?? (await findMetrics(bench.game, setup, control)).suggested;
    const target = parseTarget(`${metric}=${value.replace(',', '.')}`);
    const play = (plan: Plan) => tune(bench.game, plan, dimensions, target, control);
    await bench.keepStudy({ tune: await trustedTuning(order, control, play) });
  });
}

export function startLadder(bench: Bench): void {
  bench.start('ladder', async (control, setup) => {
    const ladder = await trustedLadder(orderOf(bench.game, setup, 'ladder'), control);
    if (ladder.found.pairings.length > 0) await bench.keepStudy({ ladder });
  });
}

export function startLearning(bench: Bench): void {
  const { game } = bench;
  bench.start('learn', async (control, { options, matchups: wanted }) => {
    const matchups = wanted && hasMatchups(game, options);
    const { bot, ...training } = await train(game, { options, matchups }, control);
    if (!training.complete) return;
    const key = optionsKey(game, makePlan(game, { options, matchups, games: 1, bots: [bot] }));
    await keep(key, bot.strategy ?? '', control);
    await bench.keepStudy({ training: { rules: STANDARD, ...training } });
  });
}

export function startComparison(bench: Bench, first: SavedRun, second: SavedRun): void {
  bench.start('runs', async (control) => {
    bench.comparison.set(undefined);
    if (first.id === second.id) throw new InputError(t('Choose two different runs.'));
    const found = await compare(bench.game, first.run, second.run, control);
    const report = compareReport(bench.game, found);
    const method = `First is ${first.name}. Second is ${second.name}. ${report.method}`;
    bench.comparison.set({ found, report: { ...report, method } });
  });
}

/** One row a game. A run keeps only its first games, so any others are played again. */
export function exportGames(bench: Bench, { name, run }: SavedRun): void {
  const { plan, records, result } = run;
  const table = gamesCsv(bench.game, plan);
  const parts = [table.heading, table.rows(records)];
  const save = () => downloadCsv(`${bench.game.id}-${fileStem(name)}.csv`, parts.join(''));
  if (records.length >= result.games) return save();
  bench.start('simulate', async (control) => {
    const { pool, signal } = control;
    const whole = { ...plan, games: result.games };
    for await (const more of streamGames(pool, whole, { from: records.length, signal })) {
      parts.push(table.rows(more));
      control.progress?.((more.at(-1)?.index ?? 0) + 1, result.games);
    }
    if (!signal.aborted) save();
  });
}
