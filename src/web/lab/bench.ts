import { loadPresentation } from '../../catalogue/arcade.ts';
import { InputError } from '../../engine/errors.ts';
import type { Game } from '../../engine/index.ts';
import type { Report } from '../../lab/reports/report.ts';
import type { Comparison } from '../../lab/studies/compare.ts';
import type { Presentation } from '../../ui/index.ts';
import { inWords } from '../../ui/language/messages.ts';
import { t } from '../../ui/language/words.ts';
import { createSignal, type Signal } from '../../ui/signal.ts';
import { notify, reportSaveFailure } from '../../ui/notices.tsx';
import { recordsOf } from '../../ui/storage/store.ts';
import { JobRunner, type JobControl } from './job-runner.ts';
import { listRuns, savedRuns, type SavedRun } from './saved-runs.ts';
import { firstSetup, loadSetup, saveSetup, type Setup } from './setup.ts';
import { browserShelf } from './shelf.ts';
import { storedStudies, type Studies } from './studies.ts';

/** One game's Lab. It lives outside the pages, so that opening a replay loses nothing. */
export class Bench {
  readonly game: Game;
  readonly jobs: JobRunner;
  readonly setup: Signal<Setup>;
  /** Newest first. The one that is being played is among them. */
  readonly runs = createSignal<readonly SavedRun[]>([]);
  readonly unreadableRuns = createSignal<readonly string[]>([]);
  readonly studies = createSignal<Studies>({});
  readonly comparison = createSignal<{ report: Report; found: Comparison } | undefined>(undefined);

  constructor(
    readonly presentation: Presentation,
    setup: Setup,
  ) {
    this.game = presentation.game;
    this.jobs = new JobRunner(browserShelf(this.game.id));
    this.setup = createSignal(setup);
  }

  change(changes: Partial<Setup>): void {
    this.setup.set({ ...this.setup.get(), ...changes });
    saveSetup(this.game, this.setup.get()).catch(reportSaveFailure);
  }

  start(tab: string, job: (control: JobControl, setup: Setup) => Promise<void>): void {
    const setup = this.setup.get();
    void this.jobs.run(tab, setup.workers, (control) => job(control, setup));
  }

  /** Adds a run to the list, or replaces its earlier state there. */
  showRun(saved: SavedRun): void {
    const others = this.runs.get().filter(({ id }) => id !== saved.id);
    this.runs.set([saved, ...others].sort((a, b) => b.savedAt - a.savedAt));
  }

  async keepRun(saved: SavedRun): Promise<void> {
    this.showRun(saved);
    await savedRuns.put(saved.id, saved).catch(reportSaveFailure);
  }

  async removeRun(id: string): Promise<void> {
    this.runs.set(this.runs.get().filter((saved) => saved.id !== id));
    await savedRuns.remove(id).catch(reportSaveFailure);
  }

  /** Adds the runs that another tab or a backup has stored. */
  async readRuns(): Promise<void> {
    const { runs, problems } = await listRuns(this.game);
    const known = new Set(this.runs.get().map(({ id }) => id));
    for (const saved of runs.filter(({ id }) => !known.has(id))) this.showRun(saved);
    this.unreadableRuns.set(problems);
  }

  showStudy(study: Studies): void {
    this.studies.set({ ...this.studies.get(), ...study });
  }

  async keepStudy(study: Studies): Promise<void> {
    this.showStudy(study);
    await storedStudies.put(this.game.id, this.studies.get()).catch(reportSaveFailure);
  }
}

const benches = new Map<string, Promise<Bench>>();

export function openBench(id: string): Promise<Bench> {
  const bench = benches.get(id) ?? loadBench(id);
  benches.set(id, bench);
  bench.catch(() => benches.delete(id));
  return bench;
}

async function loadBench(id: string): Promise<Bench> {
  const presentation = await loadPresentation(id);
  const { game } = presentation;
  const setup = await loadSetup(game).catch(report);
  const bench = new Bench(presentation, setup ?? firstSetup(game));
  const [studies] = await Promise.all([
    storedStudies.get(id).catch(report),
    bench.readRuns().catch(report),
  ]);
  bench.showStudy(studies ?? {});
  recordsOf(savedRuns)?.watch((ids) => {
    const isNews = ids.some((one) => !bench.runs.get().some((saved) => saved.id === one));
    if (isNews) bench.readRuns().catch(report);
  });
  return bench;
}

function report(error: unknown): undefined {
  if (error instanceof InputError)
    notify(t('{reason} The Lab starts without them.', { reason: inWords(error.message) }));
  else reportSaveFailure(error);
  return undefined;
}
