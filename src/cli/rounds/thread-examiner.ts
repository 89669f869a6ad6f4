import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Piscina } from 'piscina';
import { gameIds } from '../../catalogue/games.ts';
import { InputError } from '../../engine/errors.ts';
import { isRecord } from '../../engine/json.ts';
import type { Plan, Submission } from '../../engine/online/rounds.ts';
import { NO_CHOICES } from '../../lab/playtests/rounds/bot-choices.ts';
import type { Edition, Examined, Examiner, RulesWanted } from '../../server/rounds/examiner.ts';
import type { Settings } from '../../server/settings.ts';
import type { Site } from '../site/site.ts';
import type { Answer, Job } from './examine-worker.ts';

const newPool = () =>
  new Piscina<Job, Answer>({
    filename: new URL('./examine-worker.js', import.meta.url).href,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: 60_000,
    resourceLimits: { maxOldGenerationSizeMb: 512 },
  });

/** Runs the rules for playtest rounds in threads, each version of a game from its own code. */
export class ThreadExaminer implements Examiner {
  /** Bots have a thread of their own, so that a tester never waits behind one. */
  private readonly pools = { replays: newPool(), bots: newPool() };
  /** By game and code. */
  private readonly known = new Map<string, Promise<string>>();
  private readonly folders: string[] = [];

  constructor(
    private readonly site: Site,
    private readonly settings: Pick<Settings, 'replaySeconds' | 'botSeconds'>,
  ) {}

  editionOf(game: string): Edition | undefined {
    return this.site.editionOf(game);
  }

  async vet(plan: Plan): Promise<void> {
    const edition = this.editionOf(plan.game);
    const code = edition?.guest.code ?? '';
    const location = await this.locate({ ...plan, code, kept: () => Promise.resolve(edition) });
    await this.replay({ kind: 'vet', plan, location, seconds: this.settings.replaySeconds });
  }

  async verify(rules: RulesWanted, submission: Submission): Promise<Examined> {
    const job = { kind: 'verify', submission, seconds: this.settings.replaySeconds } as const;
    const { playtest = '', file = '' } = await this.replay({
      ...job,
      location: await this.locate(rules),
    }).catch((error: unknown) => {
      if (!isRecord(error) || error.code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
      return this.replay({ ...job, location: undefined, excuse: 'Its replay ran out of memory.' });
    });
    return { playtest, file };
  }

  async compare(rules: RulesWanted, examined: Examined): Promise<string> {
    const isCurrent = rules.code === this.editionOf(rules.game)?.guest.code;
    const strategy = isCurrent ? this.site.strategyOf(rules.game) : undefined;
    const job = { examined, strategy, seconds: this.settings.botSeconds };
    const location = await this.locate(rules);
    // A bot that fails on one match must not hold up the rest.
    const answer = await this.pools.bots
      .run({ kind: 'compare', location, ...job })
      .catch((): Answer => ({}));
    return answer.choices ?? JSON.stringify(NO_CHOICES);
  }

  async close(): Promise<void> {
    await Promise.all([this.pools.replays.destroy(), this.pools.bots.destroy()]);
    for (const folder of this.folders) await rm(folder, { recursive: true, force: true });
  }

  private async replay(job: Job): Promise<Answer> {
    const answer = await this.pools.replays.run(job);
    if (answer.refusal !== undefined) throw new InputError(answer.refusal);
    return answer;
  }

  /** An author's files may be edited at any time, so their rules run from the bundle that was kept. */
  private async locate(rules: RulesWanted): Promise<string | undefined> {
    const { game, code } = rules;
    if (code === '') return gameIds.includes(game) && !this.editionOf(game) ? game : undefined;
    const key = `${game} ${code}`;
    if (!this.known.has(key)) {
      const edition = await rules.kept();
      if (edition && !this.known.has(key)) this.known.set(key, this.unpack(edition));
    }
    return this.known.get(key)?.catch((error: unknown) => {
      this.known.delete(key);
      throw error;
    });
  }

  private async unpack({ guest, files }: Edition): Promise<string> {
    const folder = await mkdtemp(join(tmpdir(), 'playbench-rules-'));
    this.folders.push(folder);
    await writeFile(join(folder, 'package.json'), '{"type":"module"}');
    for (const [path, content] of files) {
      if (!path.endsWith('.js')) continue;
      await mkdir(dirname(join(folder, path)), { recursive: true });
      await writeFile(join(folder, path), content);
    }
    return pathToFileURL(join(folder, guest.rules)).href;
  }
}
