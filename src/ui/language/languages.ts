// Which languages there are, and which one the page speaks.
import { notify } from '../notices.tsx';
import { createSignal } from '../signal.ts';
import { showLanguage, t, type Dictionary } from './words.ts';

export type Source = () => Promise<Dictionary>;

const sources = new Map<string, Source[]>([['en', []]]);
const loads = new Map<string, Promise<void>>();

/** The player's setting. The shell loads and stores it. */
export const chosenLanguage = createSignal<string | undefined>(undefined);
/** A kiosk's visitor's choice, which outranks the setting in this window and is never stored. */
export const visitorsLanguage = createSignal<string | undefined>(undefined);

/** Where two sources of a language have the same text, the later one counts. */
export function offerLanguage(tag: string, source: Source): void {
  sources.set(tag, [...(sources.get(tag) ?? []), source]);
}

export const offeredLanguages = () => [...sources.keys()];

const baseOf = (tag: string) => tag.split('-')[0];

/** The first of these wishes that is on offer, as it is or in another region's form. */
export function bestLanguage(wishes: readonly string[], offered: readonly string[]): string {
  const fits = wishes.flatMap((wish) => [
    ...offered.filter((tag) => tag.toLowerCase() === wish.toLowerCase()),
    ...offered.filter((tag) => tag === baseOf(wish)),
    ...offered.filter((tag) => baseOf(tag) === baseOf(wish)),
  ]);
  return fits.at(0) ?? 'en';
}

function wanted(): string {
  const choices = [visitorsLanguage.get() ?? [], chosenLanguage.get() ?? []].flat();
  return bestLanguage([...choices, ...navigator.languages], offeredLanguages());
}

function load(tag: string): Promise<void> {
  const fetchAll = async () => {
    const own = sources.get(tag) ?? [];
    if (own.length === 0) return;
    const [{ addWords }, ...all] = await Promise.all([
      import('./library.ts'),
      ...own.map((source) => source()),
    ]);
    for (const words of all) addWords(tag, words);
  };
  const loading = loads.get(tag) ?? fetchAll();
  loads.set(tag, loading);
  loading.catch(() => loads.delete(tag));
  return loading;
}

/** Loads the wanted language's words, and from then on follows every change of mind. */
export function followLanguage(root: HTMLElement): Promise<void> {
  const speak = async () => {
    const tag = wanted();
    await Promise.all(['en', baseOf(tag), tag].map(load));
    if (tag !== wanted()) return;
    root.lang = tag;
    showLanguage(tag);
  };
  const attempt = () =>
    speak().catch(() => notify(t('That language could not be loaded. Reload to try again.')));
  chosenLanguage.subscribe(() => void attempt());
  visitorsLanguage.subscribe(() => void attempt());
  addEventListener('languagechange', () => void attempt());
  return attempt();
}
