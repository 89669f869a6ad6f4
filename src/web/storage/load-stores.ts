import { cards } from '../../catalogue/arcade.ts';
import { absorbers } from '../../ui/storage/records.ts';
import { guestOf } from '../lineup.ts';
import './other-versions.ts';

const OWN_STORES = [
  () => import('./saved-matches.ts'),
  () => import('./stored-settings.ts'),
  () => import('./stored-language.ts'),
  () => import('../online/held-seats.ts'),
  () => import('../online/match-times.ts'),
  () => import('../playtests/log.ts'),
  () => import('../rounds/memberships.ts'),
  () => import('../tuning/presets.ts'),
  () => import('../lab/bench.ts'),
  () => import('../../ui/workshop/shelf.ts'),
];

/**
 * Loads the code that defines these stores, and so their merge rules. A game's store may be in its
 * view or in any of its pages. What fails to load is left without a rule.
 */
export async function loadStores(names: readonly string[]): Promise<void> {
  const missing = () => names.filter((name) => !absorbers.has(name));
  // An author may not have named a store after the game.
  const owners = () =>
    cards.filter(({ id }) => missing().some((name) => guestOf(id) ?? name.startsWith(`${id}.`)));
  if (missing().length > 0) await Promise.allSettled(OWN_STORES.map((load) => load()));
  await Promise.allSettled(owners().map((card) => card.load()));
  const pages = owners().flatMap((card) => Object.values(card.pages ?? {}));
  await Promise.allSettled(pages.map((page) => page.load()));
}
