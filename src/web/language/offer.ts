import { z } from 'zod';
import { cards } from '../../catalogue/arcade.ts';
import { offerLanguage } from '../../ui/language/languages.ts';
import { lineup } from '../lineup.ts';

const dictionarySchema = z.record(z.string(), z.string());

/** The arcade's own words, then the games', which may replace them. None is loaded until needed. */
export function offerLanguages(): void {
  offerLanguage('de', async () => (await import('./german.ts')).default);
  for (const { words = {} } of cards) {
    for (const [tag, load] of Object.entries(words)) offerLanguage(tag, load);
  }
  for (const game of lineup.games ?? []) {
    if (typeof game === 'string') continue;
    for (const [tag, path] of Object.entries(game.languages ?? {})) {
      offerLanguage(tag, async () => dictionarySchema.parse(await (await fetch(path)).json()));
    }
  }
}
