import { z } from 'zod';
import { cloneData, sameData } from '../json.ts';
import { writeSheet } from '../sheet.ts';
import { cellReader } from './cells.ts';
import { isId } from './ids.ts';
import { WORKBOOK_TAB } from './kinds.ts';
import { readRows, type ReadSheet, type Row } from './read-rows.ts';
import { markSheet, SOURCE_KEY, type SheetFile, type Source } from './sheet-file.ts';
import { writeRows } from './write-rows.ts';

const sourceSchema = z.object({ name: z.string(), text: z.string() });
const rowsSchema = z.record(z.string(), z.record(z.string(), z.unknown()));

/** How many sheets, besides the imported one, are remembered for the designer's own columns. */
const REMEMBERED = 8;

/**
 * The schema of an option that holds a sheet's rows by id, with the imported sheet as its default.
 * Throws an `InputError` that names the row and column of the first cell that doesn't fit.
 */
export function sheetOf<Columns extends Record<string, z.ZodType>>(
  sheet: readonly Readonly<Record<string, string | number | undefined>>[],
  columns: Columns,
): z.ZodType<Record<string, { name: string } & z.output<z.ZodObject<Columns, z.core.$strict>>>>;
export function sheetOf(
  sheet: readonly Readonly<Record<string, string | number | undefined>>[],
  columns: Record<string, z.ZodType>,
): z.ZodType {
  const readers = new Map(Object.entries(columns).map(([key, type]) => [key, cellReader(type)]));
  const imported = readRows(sourceOf(sheet), readers);
  let others: ReadSheet[] = [];

  const id = z.string().refine(isId, 'An id is not a number, and has no space, dot, colon or plus');
  const row: z.ZodType<Row> = z.strictObject({ name: z.string(), ...columns });
  const schema = z.record(id, row);
  const originOf = (value: unknown) => nearest([...others, imported], rowsSchema.parse(value));
  const file: SheetFile['file'] = {
    noun: 'sheet',
    extension: /\.tsv$/i.test(imported.name) ? '.tsv' : '.csv',
    read(text, name) {
      const read = readRows({ name, text }, readers);
      others = [read, ...others.filter((other) => other.name !== name)].slice(0, REMEMBERED);
      return valueOf(read);
    },
    write: (value) => writeRows(originOf(value), rowsSchema.parse(value)),
  };
  markSheet(schema, {
    file,
    nameOf: (value) => originOf(value).name.replace(WORKBOOK_TAB, '-$1.csv'),
    othersOf: (value) => ownCellsOf(originOf(value)),
    readAside(source) {
      const read = readRows(source, readers, { mayLackColumns: true });
      return { value: valueOf(read), others: ownCellsOf(read) };
    },
  });
  return schema.default(() => valueOf(imported)).meta({ advanced: true });
}

function sourceOf(sheet: Parameters<typeof sheetOf>[0]): Source {
  const carried = sourceSchema.safeParse(Reflect.get(sheet, Symbol.for(SOURCE_KEY)));
  if (carried.success) return carried.data;
  // Rows that the rules have filtered, or written by hand, come from no file.
  const headings = [...new Set(sheet.flatMap((row) => Object.keys(row)))];
  const lines = sheet.map((row) => headings.map((heading) => row[heading]));
  return { name: 'sheet.csv', text: writeSheet([headings, ...lines]) };
}

function valueOf({ rows }: ReadSheet): Record<string, Row> {
  return Object.fromEntries([...rows].map(([id, { values }]) => [id, cloneData(values)]));
}

const ownCellsOf = ({ rows }: ReadSheet) =>
  Object.fromEntries([...rows].map(([id, { others }]) => [id, others()]));

/** An option is plain data, and doesn't say which sheet it came from. It is the one most like it. */
function nearest(sheets: readonly ReadSheet[], rows: Record<string, Row>): ReadSheet {
  const distances = sheets.map((sheet) => {
    const gone = [...sheet.rows.keys()].filter((id) => !Object.hasOwn(rows, id));
    const cells = Object.entries(rows).flatMap(([id, row]) =>
      Object.keys(row).filter((key) => !sameData(row[key], sheet.rows.get(id)?.values[key])),
    );
    return gone.length + cells.length;
  });
  return sheets[distances.indexOf(Math.min(...distances))];
}
