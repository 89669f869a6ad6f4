import Papa from 'papaparse';
import { InputError } from './errors.ts';
import { Columns, spellingOf } from './sheets/columns.ts';
import { FileRow, THOUSANDS, type SheetRow } from './sheets/row.ts';

export { columnKey } from './sheets/columns.ts';
export { SheetRow } from './sheets/row.ts';

export const SHEET_LIMITS = { characters: 16_000_000, rows: 100_000, columns: 1000 } as const;

const DELIMITERS = [',', ';', '\t', '|'];
/** How far down the heading may be, below titles and blank rows. */
export const HEADING_WITHIN = { rows: 20, characters: 500_000 } as const;

/** The text is no sheet of the kind that was asked for, as another tab of a workbook may not be. */
export class NoHeading extends InputError {}

export function tooLarge(source: string): InputError {
  const { rows, columns } = SHEET_LIMITS;
  return new InputError(`${source}: the limit is ${rows} rows and ${columns} columns.`);
}

/**
 * Reads CSV as spreadsheets save it: with any usual delimiter, blank rows, and titles above the
 * heading. The heading is the first row that names one of `keyColumns`.
 */
export function readSheet(
  text: string,
  source: string,
  keyColumns: readonly string[],
): { columns: string[]; rows: SheetRow[] } {
  const { columns, rows } = readTable(text, source, keyColumns);
  return { columns, rows };
}

/** Without `keyColumns`, the heading is the first row that is about as full as those below it. */
export function readTable(text: string, source: string, keyColumns?: readonly string[]) {
  if (text.length > SHEET_LIMITS.characters) {
    throw new InputError(
      `${source}: larger than the limit of ${SHEET_LIMITS.characters / 1e6} MB.`,
    );
  }
  const body = withoutBlankEnd(text).replace(/\r\n?/g, '\n');
  const { delimiter, at } = keyColumns ? findHeading(body, source, keyColumns) : guessHeading(body);
  const { data, errors } = split(body, delimiter, at + 1 + SHEET_LIMITS.rows + 1);
  const placeOf = (index: number) => `${source}: row ${index + 1}`;
  if (errors.length > 0) {
    const place = placeOf(errors[0].row ?? 0);
    throw new InputError(`${place}: a quotation mark is out of place, or never closed.`);
  }
  const [heading = [], ...lines] = data.slice(at).map(trimmed);
  if (lines.length > SHEET_LIMITS.rows || heading.length > SHEET_LIMITS.columns) {
    throw tooLarge(source);
  }

  let hasDecimalCommas: boolean | undefined;
  const table = {
    columns: new Columns(heading),
    hasDecimalCommas: () => (hasDecimalCommas ??= usesDecimalCommas(lines, delimiter)),
  };
  const spellings = heading.map(spellingOf);
  const width = data.at(at)?.length ?? 0;
  const rows = lines.flatMap((cells, offset) => {
    const line = at + 1 + offset;
    const place = placeOf(line);
    const repeatsHeading =
      cells.length === heading.length &&
      cells.every((cell, column) => spellingOf(cell) === spellings[column]);
    if (cells.length === 0 || repeatsHeading) return [];
    if (cells.length <= width)
      return [new FileRow(place, line, cells.slice(0, heading.length), table)];
    throw new InputError(
      `${place}: it has more cells than the heading. Put quotes around text with a delimiter in it.`,
    );
  });
  // All of the file's cells as they were written, for saving it again.
  const written = { ...table, delimiter, lines: data, headingAt: at };
  return { columns: heading.filter((name) => name !== ''), rows, written };
}

function findHeading(body: string, source: string, keyColumns: readonly string[]) {
  const top = body.slice(0, HEADING_WITHIN.characters);
  const isHeading = (cells: string[]) => {
    const columns = new Columns(trimmed(cells));
    return keyColumns.some((name) => columns.find(name).length > 0);
  };
  const [layout] = DELIMITERS.flatMap((delimiter) => {
    const { data } = split(top, delimiter, HEADING_WITHIN.rows);
    const at = data.findIndex(isHeading);
    return at < 0 ? [] : [{ delimiter, at, width: data[at].length }];
  }).sort((one, other) => other.width - one.width);
  if (layout) return layout;
  throw new NoHeading(`${source}: no heading row names a column ${keyColumns.join(' or ')}.`);
}

function guessHeading(body: string) {
  const layouts = DELIMITERS.map((delimiter) => {
    const { data } = split(
      body.slice(0, HEADING_WITHIN.characters),
      delimiter,
      HEADING_WITHIN.rows,
    );
    const filled = data.map((cells) => cells.filter((cell) => cell.trim() !== '').length);
    const at = Math.max(
      0,
      filled.findIndex((count) => 2 * count > Math.max(...filled)),
    );
    const width = data.at(at)?.length ?? 0;
    const even = width > 1 ? data.filter((cells) => cells.length === width).length : 0;
    return { delimiter, at, width, even };
  });
  return layouts.sort((one, other) => other.even - one.even || other.width - one.width)[0];
}

function split(body: string, delimiter: string, rows: number) {
  // The fast mode cuts up the whole text before it looks at how many rows are wanted.
  const settings = { delimiter, newline: '\n', preview: rows, fastMode: false } as const;
  const quoted = Papa.parse<string[]>(body, settings);
  if (delimiter !== '\t' || quoted.errors.length === 0) return quoted;
  // Excel quotes the cells of a TSV file as it does in CSV. Google Sheets and the standard never do.
  return Papa.parse<string[]>(body, { ...settings, quoteChar: '\r' });
}

/** Spreadsheets save rows that were once used, or only coloured, as rows of delimiters. */
function withoutBlankEnd(text: string): string {
  let end = text.length;
  let lineEnd = end;
  for (; end > 0 && ' \r\n\t,;|'.includes(text[end - 1]); end--) {
    if (text[end - 1] === '\n' || text[end - 1] === '\r') lineEnd = end - 1;
  }
  return text.slice(0, lineEnd);
}

/** Without the spaces around each cell, and the blank cells at the end. */
function trimmed(cells: readonly string[]): string[] {
  const length = cells.findLastIndex((cell) => cell.trim() !== '') + 1;
  return cells.slice(0, length).map((cell) => cell.trim());
}

function usesDecimalCommas(lines: readonly string[][], delimiter: string): boolean {
  const has = (decimal: RegExp) =>
    lines.some((cells) => cells.some((cell) => decimal.test(cell) && !THOUSANDS.test(cell)));
  const [commas, points] = [/^[-−+]?[\d.]*\d,\d+\s?%?$/, /^[-−+]?\d*\.\d+\s?%?$/].map(has);
  // Between commas, "2,3" may be a list. Semicolons are what a spreadsheet saves where 2,3 is a number.
  return delimiter === ',' ? commas && !points : commas || (delimiter === ';' && !points);
}

export type Cell = string | number | undefined;

/** Rows as CSV lines. Text that a spreadsheet would run as a formula gets an apostrophe first. */
export function writeSheet(rows: readonly (readonly Cell[])[]): string {
  if (rows.length === 0) return '';
  return `${Papa.unparse([...rows], { escapeFormulae: /^(?:'*\s*[=+\-@]|[\t\r])/ })}\r\n`;
}
