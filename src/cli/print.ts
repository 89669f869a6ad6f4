// All that a command prints passes through here, so that nobody's text can steer the terminal.

/** Control characters but the line feed and the tab, and the marks that reorder text. */
const STEERING = /(?![\n\t])[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu;

const WIDEST = 100;

/** Each is spelt as JSON spells it, so JSON keeps its meaning and a person sees what was there. */
export function inert(text: string): string {
  return text.replace(STEERING, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Prints a line to stdout. */
export function say(text: string): void {
  console.log(inert(text));
}

/** Prints a note, a warning or an error to stderr. */
export function tell(text: string): void {
  console.error(inert(text));
}

/** Prints a result to stdout, as JSON or in words. */
export function print(asJson: boolean | undefined, result: unknown, inWords: () => string): void {
  say(asJson ? JSON.stringify(result, null, 2) : inWords());
}

/** Text from a file, kept from starting a line of its own. */
export const oneLine = (text: string) => inert(text.replace(/[\n\r\t]+/g, ' '));

/** Lines up rows under their headings: the first column to the left, the others to the right. */
export function textTable(given: readonly (readonly string[])[]): string {
  const rows = given.map((row) => row.map(oneLine));
  // One long cell would otherwise pad every row.
  const widthOf = (column: number) =>
    rows.reduce((most, row) => Math.max(most, Math.min(WIDEST, row[column].length)), 0);
  const widths = rows[0].map((_, column) => widthOf(column));
  const pad = (cell: string, column: number) =>
    column === 0 ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return rows.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}

/** Runs a job and tells stderr how long it took. */
export async function timed<T>(job: () => T | Promise<T>): Promise<T> {
  const started = performance.now();
  const result = await job();
  tell(`${((performance.now() - started) / 1000).toFixed(2)} s`);
  return result;
}
