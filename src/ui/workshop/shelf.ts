// A workshop's drafts as a list, and which of them an editor opens.
import { z } from 'zod';
import { sameData } from '../../engine/json.ts';
import { phrase, t } from '../language/words.ts';
import { Records } from '../storage/records.ts';
import { OpenDraft } from './open-draft.ts';
import { nameOf, ownName, type Kept, type Fittings } from './workshop.ts';

/** The place of a blank draft that nobody has changed yet. */
export const NEW = 'new';

/** The place that each workshop had open last, by the workshop's name. */
export const places = new Records({
  name: 'workshop-places',
  noun: phrase('Open draft'),
  version: 1,
  schema: z.string(),
  merge: 'newer',
});

export interface Shelf<T> {
  /** The latest first. */
  readonly drafts: readonly { readonly key: string; readonly value: Kept<T> }[];
  readonly problems: readonly string[];
  readonly last?: string;
}

export async function readShelf<T>({ records, definition }: Fittings<T>): Promise<Shelf<T>> {
  const [listing, last] = await Promise.all([
    records.list(),
    places.get(definition.name).catch(() => undefined),
  ]);
  const drafts = listing.records.reverse().sort((a, b) => b.value.savedAt - a.value.savedAt);
  return { drafts, problems: listing.problems, last };
}

/** Where an editor opens unasked: where it was left, or else at the latest draft. */
export function usualPlace<T>({ definition }: Fittings<T>, { drafts, last }: Shelf<T>): string {
  const live = drafts.filter(({ value }) => !value.deleted).map(({ key }) => key);
  const known = [...live, NEW, ...(definition.examples ?? []).map(({ id }) => id)];
  return known.find((place) => place === last) ?? known[0];
}

/** A draft that is not stored yet. It gets a name that is free, unless it has one of its own. */
export function begin<T>(
  workshop: Fittings<T>,
  { drafts }: Shelf<T>,
  draft: T,
  { title, source }: { readonly title?: string; readonly source?: string } = {},
): OpenDraft<T> {
  const { noun } = workshop.definition;
  const taken = new Set(drafts.map(({ value }) => nameOf(value, noun)));
  let name = title ?? `${t(noun)} 1`;
  for (let number = 2; taken.has(name); number++) name = `${title ?? t(noun)} ${number}`;
  const key = `${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))[0]}`;
  const start = ownName(draft) === undefined ? { draft, name } : { draft };
  return new OpenDraft(workshop, key, start, source);
}

/** A stored draft, an example or a blank. A place that is none of these gives the usual one. */
export async function openPlace<T>(
  workshop: Fittings<T>,
  shelf: Shelf<T>,
  place = usualPlace(workshop, shelf),
): Promise<OpenDraft<T>> {
  const { blank, examples } = workshop.definition;
  const stored = shelf.drafts.find(({ key }) => key === place);
  if (stored) {
    const open = new OpenDraft(workshop, place, stored.value);
    await open.copy.load();
    return open;
  }
  const draft = place === NEW ? blank : examples?.find(({ id }) => id === place)?.value;
  if (draft === undefined) return openPlace(workshop, shelf);
  return begin(workshop, shelf, draft, { source: place });
}

/** What came in a file or a link. It overwrites nothing, and coming twice makes no second copy. */
export async function openValue<T>(
  workshop: Fittings<T>,
  shelf: Shelf<T>,
  draft: T,
  title?: string,
): Promise<OpenDraft<T>> {
  const twin = shelf.drafts.find(({ value }) => !value.deleted && sameData(value.draft, draft));
  return twin ? openPlace(workshop, shelf, twin.key) : begin(workshop, shelf, draft, { title });
}
