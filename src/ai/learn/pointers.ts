// Moves that point at items of the view: `{ slot: 2 }`, `{ row: 1, slot: 2 }`, `{ keep: [true, false] }`.
import { digest } from '../../engine/digest.ts';
import { isList, isRecord } from '../../engine/json.ts';
import type { Reference } from './layout.ts';
import type { Atom, Thing } from './things.ts';

/** Whether the atom is one of those by which a move points. */
export function isPointing({ path }: Atom, { field, inner, picks }: Reference): boolean {
  const isMember = picks !== undefined && (field === '' || path.startsWith(`${field}.`));
  return isMember || path === field || path === inner || path.startsWith(`${field}#`);
}

/** The item that the move points at in this list, or for a reference that `picks`, the items in order. */
export function pointedAt(move: Thing, reference: Reference, list: unknown): unknown {
  const { field, inner, id, picks } = reference;
  if (!isList(list)) return undefined;
  if (picks) {
    const members = move.atoms.filter((atom) => isPointing(atom, reference));
    const items =
      picks === 'flags'
        ? list.filter((_, place) => members.at(place)?.value === 'true')
        : members.map(({ value }) => at(list, value));
    return items.sort((a, b) =>
      typeof a === 'number' && typeof b === 'number' ? a - b : digest(a) - digest(b),
    );
  }
  const valueAt = (path: string) => move.atoms.find((atom) => atom.path === path)?.value;
  const value = valueAt(field);
  if (id !== undefined) return list.find((item) => isRecord(item) && item[id] === value);
  return inner === undefined ? at(list, value) : at(at(list, value), valueAt(inner));
}

function at(list: unknown, place: unknown): unknown {
  return isList(list) && typeof place === 'number' ? list[place] : undefined;
}
