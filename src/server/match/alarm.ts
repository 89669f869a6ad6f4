/** One timer, for the earliest thing that a match has to do. Times are `performance.now()`'s. */
export class Alarm {
  private time = Infinity;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly ring: () => void) {}

  /** `Infinity` turns it off. */
  set(time: number): void {
    if (time === this.time) return;
    clearTimeout(this.timer);
    this.time = time;
    if (time === Infinity) return;
    const delay = Math.max(1, Math.ceil(time - performance.now()));
    this.timer = setTimeout(() => {
      this.time = Infinity;
      this.ring();
    }, delay);
  }
}
