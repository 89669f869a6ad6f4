import { Select } from '../controls/select.tsx';
import type { Shelf } from './shelf.ts';
import type { Desk } from './use-desk.ts';
import { useSay } from './words.ts';
import { nameOf, type Fittings } from './workshop.ts';

interface DraftListProps<T> {
  readonly workshop: Fittings<T>;
  readonly desk: Desk<T>;
  readonly shelf: Shelf<T>;
}

/** The person's drafts, the examples, and what was deleted. */
export function DraftList<T>({ workshop, desk: { open, draft }, shelf }: DraftListProps<T>) {
  const { noun, examples = [] } = workshop.definition;
  const say = useSay();
  const chosen = open.place ?? open.key;
  const counts = new Map<string, number>();
  // In the order of their keys, so that two of one name don't trade numbers as they are edited.
  const byAge = shelf.drafts.toSorted((a, b) => a.key.localeCompare(b.key));
  const stored = byAge.map(({ key, value }) => {
    const name = nameOf(value, noun);
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    const text = count > 1 ? `${name} (${count})` : name;
    return { value: key, text, group: say(value.deleted ? 'bin' : 'yours') };
  });
  const options = [
    ...stored.filter(({ group }) => group !== say('bin')).reverse(),
    ...examples.map(({ id, name, group = say('examples') }) => ({ value: id, text: name, group })),
    ...stored.filter(({ group }) => group === say('bin')),
  ];
  const isListed = options.some(({ value }) => value === chosen);
  return (
    <Select
      label={say('draft')}
      value={chosen}
      options={isListed ? options : [{ value: chosen, text: draft.name }, ...options]}
      onChange={draft.open}
    />
  );
}
