import { digestText } from '../../engine/digest.ts';
import { isLessonJob } from '../../lab/learning/lessons.ts';
import type { Plan } from '../../lab/plan.ts';
import type { Batch, GameRecord, Job } from '../../lab/play-games.ts';
import type { Pool } from '../../lab/pool.ts';
import { fileError } from '../files.ts';
import type { Checkpoint } from './checkpoint.ts';

/**
 * Plays only the games that a checkpoint lacks, and adds them to it. A job's games depend on nothing
 * but its plans, so any job is resumed by doing it again on this pool.
 */
export class KeepingPool implements Pool {
  private readonly digests = new WeakMap<Plan, string>();
  private isKeeping = true;

  constructor(
    private readonly pool: Pool,
    private readonly checkpoint: Checkpoint,
    private readonly note: (text: string) => void,
  ) {}

  get size(): number {
    return this.pool.size;
  }

  async run(job: Job): Promise<Batch> {
    if (isLessonJob(job)) return this.pool.run(job);
    const key = `${this.digestOf(job.plan)}-${job.movesBelow}`;
    const records: GameRecord[] = [];
    let milliseconds = 0;
    for (let next = job.from; next < job.to; next = job.from + records.length) {
      const part = this.checkpoint.find(key, next);
      const wanted = part?.records.filter(({ index }) => index >= next && index < job.to) ?? [];
      if (!part || wanted[0]?.index !== next) {
        const rest = await this.pool.run({ ...job, from: next });
        this.keep(key, rest);
        const all = [...records, ...rest.records];
        return { ...rest, records: all, milliseconds: milliseconds + rest.milliseconds };
      }
      records.push(...wanted);
      milliseconds += (part.milliseconds * wanted.length) / part.records.length;
    }
    return { records, milliseconds };
  }

  /** Games that come in after the job has ended must not bring a removed file back. */
  stop(): void {
    this.isKeeping = false;
  }

  private keep(key: string, batch: Batch): void {
    try {
      if (this.isKeeping && batch.records.length > 0) this.checkpoint.add(key, batch);
    } catch (error) {
      this.stop();
      this.note(
        `${fileError(this.checkpoint.path, error).message} The job goes on without checkpoints.`,
      );
    }
  }

  private digestOf(plan: Plan): string {
    const digest = this.digests.get(plan) ?? digestText(plan);
    this.digests.set(plan, digest);
    return digest;
  }
}
