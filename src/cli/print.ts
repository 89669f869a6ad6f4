/** Prints a result to stdout, as JSON or in words. */
export function print(asJson: boolean | undefined, result: unknown, inWords: () => string): void {
  console.log(asJson ? JSON.stringify(result, null, 2) : inWords());
}

/** Lines up rows under their headings: the first column to the left, the others to the right. */
export function textTable(rows: readonly (readonly string[])[]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell: string, column: number) =>
    column === 0 ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return rows.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}

/** Runs a job and tells stderr how long it took. */
export function timed<T>(job: () => T): T {
  const started = performance.now();
  const result = job();
  console.error(`${((performance.now() - started) / 1000).toFixed(2)} s`);
  return result;
}
