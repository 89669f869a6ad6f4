import { InputError, quote } from '../errors.ts';
import { inWords } from '../fields.ts';
import { readTable } from '../sheet.ts';
import type { CellReader } from './cells.ts';
import { idOfCode, idOfName, KEY_COLUMNS } from './ids.ts';
import type { FileRow } from './row.ts';
import type { Source } from './sheet-file.ts';

export type Row = Record<string, unknown>;

type Others = Record<string, string | number>;

export type ReadSheet = ReturnType<typeof readRows>;

/** A sheet's rows by id, each with its line in the file. `readers` has one for each column. */
export function readRows(
  { name, text }: Source,
  readers: ReadonlyMap<string, CellReader>,
  { mayLackColumns = false } = {},
) {
  const { rows: lines, columns, written } = readTable(text, name, KEY_COLUMNS);
  const cells = [...readers].flatMap(([key, read]) => {
    const at = written.columns.find(key).at(0);
    if (at !== undefined) return { key, read, heading: written.columns.names[at] };
    if (mayLackColumns) return [];
    throw new InputError(
      `${name}: row ${written.headingAt + 1}: the column ${quote(inWords(key))} is missing. There are ${columns.join(', ')}.`,
    );
  });

  const read = [...KEY_COLUMNS, ...readers.keys()].flatMap((key) => written.columns.find(key));
  const othersOf = ({ values }: FileRow): Others =>
    Object.fromEntries(
      written.columns.names.flatMap((heading, at) =>
        heading === '' || read.includes(at) ? [] : [[heading, values.at(at) ?? '']],
      ),
    );

  const rows = new Map<string, { line: number; values: Row; others: () => Others }>();
  for (const line of lines) {
    const [code, title] = KEY_COLUMNS.map((column) => line.text(column));
    // A row with only the designer's own notes in it is not a card.
    if (!code && !title && cells.every(({ heading }) => !line.text(heading))) continue;
    const hasNames = written.columns.find('Name').length > 0;
    const column = code || !hasNames ? 'ID' : 'Name';
    const id = code ? idOfCode(code) : idOfName(title ?? '');
    requireNew(id, line, column, rows.get(id)?.line);
    const values = cells.map(({ key, read, heading }) => [key, read(line, heading)] as const);
    const filled = Object.fromEntries(values.filter(([, value]) => value !== undefined));
    rows.set(id, {
      line: line.line,
      values: { name: title ?? code, ...filled },
      others: () => othersOf(line),
    });
  }
  if (rows.size === 0) throw new InputError(`${name}: it has no rows below its heading.`);
  return { name, rows, written };
}

function requireNew(id: string, line: FileRow, column: string, earlier: number | undefined): void {
  const text = line.text(column);
  if (text === undefined) throw line.error(column, 'it is blank, and every row needs one.');
  if (id === '') throw line.error(column, `${quote(text)} needs a letter or a digit for its id.`);
  if (earlier === undefined) return;
  const mend = column === 'ID' ? 'Change one of them.' : 'Rename one, or add an ID column.';
  throw line.error(column, `row ${earlier + 1} has the id ${quote(id)} too. ${mend}`);
}
