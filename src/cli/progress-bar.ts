import { Presets, SingleBar } from 'cli-progress';
import { tell } from './print.ts';

const STEPS = 1000;

/** One bar on stderr for each stage of a job, with notes between them. */
export class ProgressBar {
  private readonly bar = new SingleBar(
    {
      format: '{bar} {percentage}%  {what}  {duration_formatted}',
      noTTYOutput: true,
      notTTYSchedule: 5000,
      gracefulExit: false,
      linewrap: true,
    },
    Presets.shades_classic,
  );
  private stage: string | undefined;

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

  note(text: string): void {
    this.stop();
    tell(text);
  }

  stop(): void {
    if (this.bar.isActive) this.bar.stop();
    this.stage = undefined;
  }
}
