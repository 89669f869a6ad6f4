import { InputError, quote } from '../errors.ts';
import { decodeText } from '../text.ts';
import { NoHeading } from '../sheet.ts';
import { spellingOf } from './columns.ts';
import { isWorkbook } from './kinds.ts';

/**
 * Hands a file's text to `read`. Of a workbook that is one tab, as CSV: the one that is named, or
 * else the only one with the heading that `read` wants, or else the one that `choose` gives.
 */
export async function readFile<T>(
  bytes: Uint8Array,
  source: string,
  read: (text: string, source: string) => T,
  which: { readonly tab?: string; choose(tabs: readonly string[]): Promise<string> },
): Promise<T> {
  if (!isWorkbook(source)) return read(decodeText(bytes), source);
  const { tabsOf } = await import('./workbook.ts');
  const tabs = await tabsOf(bytes, source);
  const listed = tabs.map(({ name }) => quote(name)).join(', ');
  const readTab = (wanted: string) => {
    const tab =
      tabs.find(({ name }) => name === wanted) ??
      tabs.find(({ name }) => spellingOf(name) === spellingOf(wanted));
    if (tab) return read(tab.text, `${source}#${tab.name}`);
    throw new InputError(`${source}: there is no tab ${quote(wanted)}. It has ${listed}.`);
  };
  if (which.tab !== undefined) return readTab(which.tab);

  const used = tabs.filter(({ text }) => text !== '').map(({ name }) => name);
  if (used.length === 0) throw new InputError(`${source}: it is empty.`);
  // A tab with a mistake in it still counts, or an older tab beside it would be read in silence.
  const fitting = used.filter((name) => {
    try {
      readTab(name);
      return true;
    } catch (error) {
      return !(error instanceof NoHeading);
    }
  });
  return readTab(fitting.length > 1 ? await which.choose(fitting) : (fitting.at(0) ?? used[0]));
}
