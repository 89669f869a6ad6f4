import { fileURLToPath } from 'node:url';
import { InputError, messageOf } from '../../engine/errors.ts';
import type { Edits, Guest } from '../../engine/online/lineup.ts';
import type { ListeningFlags } from '../listening.ts';
import { isBuiltIn } from '../load-game.ts';
import { tell } from '../print.ts';
import { viewPaths } from './bundle.ts';
import { Checker } from './checker.ts';
import { inspectGame } from './inspect.ts';
import { languageFolder } from './languages.ts';
import type { Site } from './site.ts';
import { Tutor } from './tutor.ts';
import { FileWatch } from './watch.ts';

/** Keeps a site up to date with one game's files, and tells the pages that listen. */
export class LiveEdits {
  readonly listeners = new Set<(edits: Edits) => void>();
  private readonly watch = new FileWatch(() => this.refreshInTurn());
  private readonly tutor = new Tutor();
  private readonly checker = new Checker();
  /** The rules and options that were last given to the tutor. */
  private taught: string | undefined;
  private queue = Promise.resolve();

  private constructor(
    private readonly site: Site,
    private readonly location: string,
    private readonly flags: ListeningFlags,
    /** A server keeps the rules that it started with, so there only levels and the like are followed. */
    private readonly followsCode: boolean,
  ) {}

  /** Throws if the game can't be played as it stands. Later faults are only reported. */
  static async start(site: Site, location: string, flags: ListeningFlags, followsCode: boolean) {
    const edits = new LiveEdits(site, location, flags, followsCode);
    try {
      await edits.refresh();
      return edits;
    } catch (error) {
      edits.close();
      throw error;
    }
  }

  close(): void {
    this.watch.close();
    this.tutor.stop();
    this.checker.stop();
  }

  private async refresh(): Promise<void> {
    const { site, location, watch } = this;
    const { set, level, seed } = this.flags;
    const finding = inspectGame({ location, flags: { set, level } }).then((inspection) => {
      watch.add(inspection.opened);
      if ('problem' in inspection) throw new InputError(inspection.problem);
      return inspection.found;
    });
    try {
      const kept = this.followsCode ? undefined : site.lineup.games?.at(0);
      const entry = kept ?? (await site.entryOf(location, finding));
      const found = await finding;
      const code = JSON.stringify(entry);
      const edits: Edits = {
        game: found.id,
        code,
        changes: found.changes,
        level: found.level,
        seed,
      };
      if (Object.keys(found.sheets).length > 0) edits.sheets = found.sheets;
      site.lineup = { ...site.lineup, games: [entry], edits };
      if (typeof entry !== 'string' && this.followsCode) this.check(edits);
      if (typeof entry !== 'string' && this.flags.learning) void this.teach(entry, edits);
    } finally {
      if (this.followsCode && !isBuiltIn(location)) {
        const rules = fileURLToPath(location);
        watch.add([rules, ...viewPaths(rules), ...site.sources]);
        watch.addFolder(languageFolder(rules));
      }
    }
  }

  /** The page doesn't wait for this, so that a save shows at once. */
  private check(edits: Edits): void {
    const { location, flags } = this;
    this.checker.check({ location, flags: { set: flags.set, level: flags.level } }, (findings) => {
      findings.forEach((line) => tell(line));
      edits.findings = findings;
      for (const listener of this.listeners) listener(edits);
    });
  }

  /** A change to the view alone leaves the strategy as it is. */
  private async teach({ id, code }: Guest, { changes, level }: Edits): Promise<void> {
    const { site, location, flags } = this;
    const subject = JSON.stringify([id, code, changes, level]);
    if (subject === this.taught) return;
    this.taught = subject;
    site.setStrategy(id, undefined);
    const asked = { set: flags.set, level: flags.level };
    const strategy = await this.tutor.learn({ location, flags: asked, data: flags.data });
    if (subject === this.taught && strategy !== undefined) site.setStrategy(id, strategy);
  }

  private refreshInTurn(): void {
    this.queue = this.queue.then(async () => {
      const problem = await this.refresh().then(() => undefined, messageOf);
      tell(problem === undefined ? 'Reloaded.' : `error: ${problem}`);
      this.watch.hearsNewFiles = problem !== undefined;
      const { edits } = this.site.lineup;
      if (!edits) return;
      edits.problem = problem;
      for (const listener of this.listeners) listener(edits);
    });
  }
}
