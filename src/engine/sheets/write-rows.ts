import Papa from 'papaparse';
import { sameData } from '../json.ts';
import { cellText } from './cells.ts';
import { idOfName } from './ids.ts';
import { WORKBOOK_TAB } from './kinds.ts';
import type { ReadSheet, Row } from './read-rows.ts';

/** Text that a spreadsheet would run as a formula gets an apostrophe, which readers drop. */
const guarded = (text: string) =>
  /^'*\s*[=+\-@]/.test(text) && !/^[-+][\d.,]+$/.test(text) ? `'${text}` : text;

/** The sheet with these rows in it. All else stays as it was written: titles, notes and order. */
export function writeRows(sheet: ReadSheet, rows: Readonly<Record<string, Row>>): string {
  const { delimiter, headingAt, columns } = sheet.written;
  const mark = sheet.written.hasDecimalCommas() ? ',' : '.';
  // In a workbook, "+1 coin" was marked as text by other means.
  const kept = (cell: string) => (WORKBOOK_TAB.test(sheet.name) ? guarded(cell) : cell);
  const lines = sheet.written.lines.map((cells) => cells.map(kept));
  const heading = lines[headingAt];
  const added = new Map<string, number[]>();
  const indexesOf = (column: string) => {
    if (columns.find(column).length > 0) return columns.find(column);
    if (!added.has(column)) added.set(column, [heading.push(column) - 1]);
    return added.get(column) ?? [];
  };

  const filled = Object.entries(rows).map(([id, row]) => {
    const old = sheet.rows.get(id);
    const cells = old ? lines[old.line] : heading.map(() => '');
    const put = (column: string, value: unknown) => {
      for (const at of indexesOf(column)) cells[at] = guarded(cellText(value, mark));
    };
    const changed = Object.keys({ ...old?.values, ...row }).filter(
      (key) => !sameData(row[key], old?.values[key]),
    );
    for (const key of changed) put(key === 'name' ? 'Name' : key, row[key]);
    const hasCode = columns.find('ID').some((at) => cells.at(at)?.trim());
    if (!hasCode && idOfName(cellText(row.name)) !== id) put('ID', id);
    return cells;
  });

  // The rows take the old rows' places in turn, so notes and gaps between them stay.
  const places = new Map([...sheet.rows].map(([id, { line }]) => [line, Object.hasOwn(rows, id)]));
  const body = lines.flatMap((cells, line) => {
    if (!places.has(line)) return [cells];
    return places.get(line) ? filled.splice(0, 1) : [];
  });
  const whole = [...body, ...filled].map((cells) =>
    Array.from(cells, (cell?: string) => cell ?? ''),
  );
  return `${Papa.unparse(whole, { delimiter })}\r\n`;
}
