// How a game finds the options that `sheetOf` made. An author's game may bring its own copy of
// this module, so they are known by marks.
import type { z } from 'zod';
import { isRecord } from '../json.ts';

/** A sheet as its designer saved it. A workbook's tab is CSV, and is named `book.xlsx#Cards`. */
export interface Source {
  readonly name: string;
  readonly text: string;
}

/** Under the symbol of this name, an imported sheet's rows carry their `Source`. */
export const SOURCE_KEY = 'playbench.sheet';

export type OwnCells = Record<string, Record<string, string | number>>;

export interface SheetFile {
  /** An `OptionFile` that keeps what else the designer wrote in the sheet. */
  readonly file: {
    readonly noun: string;
    readonly extension: string;
    read(text: string, source: string): unknown;
    write(value: unknown): string;
  };
  /** The name under which a value is saved: that of the sheet that it came from. */
  nameOf(value: unknown): string;
  /** By id and heading: the cells of the designer's own columns. An older copy of this module lacks it. */
  othersOf?(value: unknown): OwnCells;
  /** Reads an older sheet, which may lack columns, and leaves no trace of it. */
  readAside?(source: Source): { value: unknown; others: OwnCells };
}

const FILE = Symbol.for('playbench.sheetFile');

export function markSheet(schema: z.ZodType, file: SheetFile): void {
  Object.defineProperty(schema, FILE, { value: file });
}

/** A schema, and those that it wraps, as `.default()`, `.readonly()` and `.transform()` do. */
function layersOf(schema: unknown): Record<string | symbol, unknown>[] {
  if (!isRecord(schema) || !isRecord(schema.def)) return [];
  const { type, innerType, in: input, out } = schema.def;
  return [schema, ...(type === 'pipe' ? [input, out] : [innerType]).flatMap(layersOf)];
}

const isSheetFile = (value: unknown): value is SheetFile => isRecord(value);

/** By top-level option. */
export function sheetFiles(options: unknown): Map<string, SheetFile> {
  const members =
    layersOf(options)
      .map(({ shape }) => shape)
      .find(isRecord) ?? {};
  return new Map(
    Object.entries(members).flatMap(([key, member]) => {
      const file = layersOf(member)
        .map((layer) => layer[FILE])
        .find(isSheetFile);
      return file ? [[key, file] as const] : [];
    }),
  );
}
