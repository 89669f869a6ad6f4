import { memberSchema } from './protocol.ts';

/** A worker is gone once it has missed so many beats. Counting them needs no two clocks to agree. */
const MOST_SILENT = 12;

/** The workers of one job, as their beats show them. */
export class Crew {
  threads = 0;
  private readonly heard = new Map<string, { beat: number; silent: number }>();
  private hasWaited = false;
  private idleBeats = 0;

  constructor(
    private readonly version: string,
    private readonly address: string,
    private readonly note: (text: string) => void,
  ) {}

  hear(members: Readonly<Record<string, string>>): void {
    this.threads = 0;
    for (const [id, text] of Object.entries(members)) {
      const { name, version, threads, beat } = memberSchema.parse(JSON.parse(text));
      const before = this.heard.get(id);
      const silent = before?.beat === beat ? before.silent + 1 : 0;
      this.heard.set(id, { beat, silent });
      if (version !== this.version && !before) {
        this.note(
          `The worker on ${name} refuses the job: it runs Playbench ${version}, and this is ${this.version}. Install the same on both.`,
        );
      }
      if (version === this.version && silent < MOST_SILENT) this.threads += threads;
    }
    // A worker needs a beat or two to notice a job.
    this.idleBeats = this.threads > 0 ? 0 : this.idleBeats + 1;
    if (this.idleBeats === 4)
      this.note(`No worker has joined. Waiting for one: playbench worker --redis ${this.address}`);
    if (this.hasWaited && this.threads > 0) this.note('A worker has joined.');
    this.hasWaited = this.idleBeats >= 4;
  }
}
