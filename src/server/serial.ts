/** Runs jobs one after another. A job's failure reaches its own caller only. */
export class Serial {
  private last: Promise<unknown> = Promise.resolve();

  run<T>(job: () => T | Promise<T>): Promise<T> {
    const result = this.last.then(job);
    this.last = result.catch(() => undefined);
    return result;
  }
}
