// Turns a workbook's tabs into CSV, so that every reader of sheets takes .xlsx as it is.
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';
import readWorkbook from 'read-excel-file/universal';
import { InputError, messageOf } from '../errors.ts';
import { HEADING_WITHIN, SHEET_LIMITS, tooLarge } from '../sheet.ts';

const UNPACKED_BYTES = 100_000_000;
/** The library fills in every cell up to the last row and column that hold anything. */
const CELLS = 16_000_000;
const EXCEL_ROWS = 2 ** 20;

export interface Tab {
  readonly name: string;
  readonly text: string;
}

export async function tabsOf(bytes: Uint8Array, source: string): Promise<Tab[]> {
  try {
    const tabs = await readWorkbook(new Blob([vetted(bytes, source)]));
    return tabs.map(({ sheet, data }) => ({
      name: sheet,
      text: Papa.unparse(data.map((row) => row.map(cellText))),
    }));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      `${source}: it can't be read as an .xlsx workbook: ${messageOf(error)}. If it has a password or is of an older kind, save it again as .xlsx or CSV.`,
    );
  }
}

function cellText(value: unknown): string {
  // A spreadsheet shows 15 digits, which hides what binary fractions leave over.
  if (typeof value === 'number') return `${Number(value.toPrecision(15))}`;
  if (value instanceof Date) return value.toISOString().replace(/T00:00:00.000Z$|.000Z$/, '');
  return typeof value === 'string' || typeof value === 'boolean' ? `${value}` : '';
}

/**
 * The library has no limits, and reads a failed or unsolved formula as a blank, which would pass for
 * 0. Here such a cell becomes the text that a spreadsheet would show.
 */
function vetted(bytes: Uint8Array, source: string) {
  let unpacked = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      unpacked += originalSize;
      if (unpacked <= UNPACKED_BYTES) return true;
      throw new InputError(
        `${source}: unpacked, it is over the limit of ${UNPACKED_BYTES / 1e6} MB.`,
      );
    },
  });
  let cells = 0;
  for (const [name, part] of Object.entries(parts)) {
    const xml = strFromU8(part);
    if (!xml.includes('sheetData')) continue;
    cells += extentOf(xml);
    if (cells > CELLS) throw tooLarge(source);
    const shown = xml
      .replaceAll(' t="e"', ' t="str"')
      .replace(
        /<c r="(\w+)"[^<>]*><f\b[^<>]*(?:\/>|>[^<]*<\/f>)(?:<v ?\/>|<v><\/v>)?<\/c>/g,
        unsolved,
      );
    parts[name] = strToU8(shown);
  }
  return zipSync(parts, { level: 0 });
}

/** A formula whose result is empty text was worked out, and says so by its type. */
function unsolved(cell: string, address: string): string {
  if (/^[^>]* t="str"/.test(cell)) return cell;
  return `<c r="${address}" t="str"><v>#Formula never calculated</v></c>`;
}

function extentOf(xml: string): number {
  let [rows, columns] = [0, 0];
  for (const [tag] of xml.matchAll(/<(?:\w+:)?(?:c|row)\s[^<>]*>/g)) {
    const [, letters = '', digits = 0] = /\sr=["']([A-Z]*)(\d+)/.exec(tag) ?? [];
    if (Number(digits) > EXCEL_ROWS) return Infinity;
    // Rows and cells that are only formatted hold nothing.
    if (letters === '' || tag.endsWith('/>')) continue;
    rows = Math.max(rows, Number(digits));
    const column = [...letters].reduce((sum, letter) => 26 * sum + parseInt(letter, 36) - 9, 0);
    columns = Math.max(columns, column);
  }
  const fits = rows <= SHEET_LIMITS.rows + HEADING_WITHIN.rows && columns <= SHEET_LIMITS.columns;
  return fits ? rows * columns : Infinity;
}
