// The `playbench/vite` entry point.
import { SHEET_IMPORT } from '../engine/sheets/kinds.ts';

/** A plugin for Vite and Vitest, with which modules can import .csv, .tsv and .xlsx files. */
export function sheets(): {
  name: string;
  enforce: 'pre';
  load(id: string): Promise<string | null>;
} {
  return {
    name: 'playbench:sheets',
    enforce: 'pre',
    async load(id) {
      if (id.startsWith('\0') || !SHEET_IMPORT.test(id)) return null;
      const { sheetModule } = await import('./sheet-module.ts');
      const [path, query = ''] = id.split(/\?(?=tab=)/);
      return sheetModule(path, query);
    },
  };
}
