import { basename } from 'node:path';
import { InputError, quote } from '../engine/errors.ts';
import { NoHeading, readTable } from '../engine/sheet.ts';
import { KEY_COLUMNS } from '../engine/sheets/ids.ts';
import { readFile } from '../engine/sheets/read-file.ts';
import { SOURCE_KEY } from '../engine/sheets/sheet-file.ts';
import { readBytes } from './files.ts';

/** The JavaScript that an imported sheet stands for. `query` may name a workbook's tab. */
export async function sheetModule(path: string, query: string): Promise<string> {
  const bytes = readBytes(path);
  const file = basename(path);
  const read = (keyColumns?: readonly string[]) =>
    readFile(
      bytes,
      file,
      (text, name) => ({ rows: plainRows(text, name, keyColumns), source: { name, text } }),
      { tab: tabOf(query), choose: (tabs) => askForTab(file, tabs) },
    );
  const { rows, source } = await read(KEY_COLUMNS).catch((error: unknown) => {
    if (error instanceof NoHeading) return read();
    throw error;
  });
  // As a literal, a heading named __proto__ would not be a key.
  const list = `JSON.parse(${JSON.stringify(JSON.stringify(rows))})`;
  const key = `Symbol.for(${JSON.stringify(SOURCE_KEY)})`;
  return `export default Object.defineProperty(${list}, ${key}, { value: ${JSON.stringify(source)} });\n`;
}

function tabOf(query: string): string | undefined {
  // Tabs are called "Q&A" and "1+1", so the name is all that lies before the ending.
  const tab = query.replace(/^\??tab=|&sheet$/g, '').replace(/[&+]/g, encodeURIComponent);
  return new URLSearchParams(`tab=${tab}`).get('tab') || undefined;
}

function askForTab(file: string, tabs: readonly string[]): never {
  const choices = tabs.map(quote).join(' or ');
  throw new InputError(
    `${file}: name the tab to import, ${choices}, as in './${file}?tab=${tabs[0]}&sheet'.`,
  );
}

function plainRows(text: string, name: string, keyColumns?: readonly string[]) {
  const { rows, written } = readTable(text, name, keyColumns);
  const keys = new Set<string>();
  const headings = written.columns.names.map((heading) => {
    let key = heading;
    for (let count = 2; key !== '' && keys.has(key); count++) key = `${heading} ${count}`;
    keys.add(key);
    return key;
  });
  return rows.map(({ values }) =>
    Object.fromEntries(
      values.flatMap((value, at) =>
        value === undefined || headings[at] === '' ? [] : [[headings[at], value] as const],
      ),
    ),
  );
}
