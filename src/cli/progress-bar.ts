import { Presets, SingleBar } from 'cli-progress';
import { tell } from './print.ts';

const STEPS = 1000;
const LOG_EVERY_MS = 5000;

/** One bar on stderr for each stage of a job, with notes between them. */
export class ProgressBar {
  private readonly bar = new SingleBar(
    {
      format: '{bar} {percentage}%  {what}  {duration_formatted}',
      noTTYOutput: true,
      notTTYSchedule: LOG_EVERY_MS,
      gracefulExit: false,
      linewrap: true,
    },
    Presets.shades_classic,
  );
  private stage: string | undefined;
  private drawnAt = performance.now();

  games(done: number, total: number): void {
    this.show('games', done / total, `${done}/${total} games`);
  }

  show(stage: string, share: number, what = stage): void {
    if (stage !== this.stage) {
      this.stop();
      this.bar.start(STEPS, share * STEPS, { what });
    }
    this.stage = stage;
    this.bar.update(share * STEPS, { what });
  }

  /** For work that holds the thread, so that the bar's own timer never fires. */
  busy(share: number, what: string): void {
    if (process.stderr.isTTY) return this.show('busy', share, what);
    if (performance.now() - this.drawnAt < LOG_EVERY_MS) return;
    this.drawnAt = performance.now();
    tell(`${Math.floor(100 * share)}% ${what}`);
  }

  note(text: string): void {
    this.stop();
    tell(text);
  }

  stop(): void {
    if (this.bar.isActive) this.bar.stop();
    this.stage = undefined;
  }
}
