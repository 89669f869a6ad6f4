/** Runs a job that returns how much it did, and gives that amount per CPU-second. */
export async function rate(job: () => number | Promise<number>): Promise<number> {
  const before = process.cpuUsage();
  const amount = await job();
  const { user, system } = process.cpuUsage(before);
  return amount / ((user + system) / 1e6);
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

export function whole(value: number): string {
  return Math.round(value).toLocaleString('en');
}

/** Prints a figure beside its target. A miss makes the benchmark exit with 1. */
export function verdict(label: string, figure: string, target: string, met: boolean): void {
  console.log(`${label}: ${figure} (target ${target}: ${met ? 'met' : 'MISSED'})`);
  if (!met) process.exitCode = 1;
}
