// Finds the things on the table by which each offer is chosen.
import type { Item, Offer } from '../../tabletop/shown/offers.ts';
import type { Laid } from './laid.ts';
import { isZone, type Part, type Parts } from './parts.ts';

/** The names by which the table's controls are known. */
export const handles = {
  thing: (number: number) => `thing ${number}`,
  cell: (key: string) => `cell ${key}`,
  seat: (seat: number) => `seat ${seat}`,
};

export function handlesIn({ kind, entry }: Part, { zones, dice }: Laid): string[] {
  const thingsIn = (things: readonly { number: number }[]) =>
    things.map(({ number }) => handles.thing(number));
  if (kind === 'board')
    return entry.cells.flatMap(({ key }) => [handles.cell(key), ...thingsIn(zones[key])]);
  return thingsIn(kind === 'dice' ? dice[entry.key] : zones[entry.key]);
}

/** The offers of one action. */
export interface Group {
  readonly action: string | undefined;
  readonly offers: readonly Offer[];
  readonly isList: boolean;
  /** For each control, the item that it chooses. */
  readonly homes: ReadonlyMap<string, string>;
  /** Whether those controls are things on the table. Otherwise they are buttons. */
  readonly isOnTable: boolean;
}

export function keyOf(item: Item): string {
  if (item.kind === 'piece') return `piece ${item.id}`;
  if (item.kind === 'cell') return handles.cell(item.key);
  return item.kind === 'seat' ? handles.seat(item.seat) : `value ${item.value}`;
}

export function groupsOf(offers: readonly Offer[], parts: Parts, laid: Laid): Group[] {
  return [...new Set(offers.map(({ action }) => action))].map((action) => {
    const own = offers.filter((offer) => offer.action === action);
    const needed = neededBy(own);
    const found = candidates(own, parts, laid).find((homes) => covers(homes, needed));
    const homes = new Map((found ?? buttonsFor(needed)).filter(([, item]) => needed.has(item)));
    const isList = own.some((offer) => offer.isList);
    return {
      action,
      offers: own,
      isList,
      homes,
      isOnTable: found !== undefined && needed.size > 0,
    };
  });
}

type Homes = readonly (readonly [handle: string, item: string])[];

/** For each item, the most of it that one offer takes. */
function neededBy(offers: readonly Offer[]): Map<string, number> {
  const needed = new Map<string, number>();
  for (const keys of offers.map(({ items }) => items.map(keyOf))) {
    for (const key of keys)
      needed.set(key, Math.max(needed.get(key) ?? 0, keys.filter((one) => one === key).length));
  }
  return needed;
}

const covers = (homes: Homes, needed: ReadonlyMap<string, number>) =>
  [...needed].every(([key, count]) => homes.filter(([, item]) => item === key).length >= count);

/** A seat's button and its mat are one control. */
function buttonsFor(needed: ReadonlyMap<string, number>): Homes {
  return [...needed].flatMap(([item, count]) =>
    Array.from(
      { length: count },
      (_, copy) => [copy === 0 ? item : `${item} #${copy}`, item] as const,
    ),
  );
}

function candidates(offers: readonly Offer[], parts: Parts, laid: Laid): Homes[] {
  const first = offers.flatMap(({ items }) => items).at(0);
  const { noun = '', isList } = offers[0];
  const near = [...parts.of(laid.near), ...parts.of(undefined)];
  const boards = [undefined, ...Array(parts.manifest.seats).keys()]
    .flatMap((seat) => parts.of(seat))
    .flatMap((part) => (part.kind === 'board' ? [part.entry, ...part.overlays] : []));
  const cells = boards.flatMap((board) => board.cells.map(({ key }) => key));
  const piecesIn = (key: string): Homes =>
    laid.zones[key].flatMap(({ number, piece }) =>
      piece === null ? [] : [[handles.thing(number), `piece ${piece}`]],
    );
  if (first?.kind === 'cell') return [cells.map((key) => [handles.cell(key), handles.cell(key)])];
  if (first?.kind === 'piece' && first.zone !== undefined) {
    return parts.zone(first.zone) || cells.includes(first.zone) ? [piecesIn(first.zone)] : [];
  }
  const spread = near.filter(isZone).filter(({ kind }) => kind !== 'pile');
  if (first?.kind === 'piece') return isList ? spread.map(({ entry }) => piecesIn(entry.key)) : [];
  if (first?.kind !== 'value') return [];
  if (noun === 'place') {
    const rows = spread.filter(({ entry }) => entry.isOrdered && !entry.seenBy.includes(laid.near));
    const things = rows.length === 1 ? laid.zones[rows[0].entry.key] : [];
    return [things.map(({ number }, place) => [handles.thing(number), `value ${place}`])];
  }
  const cups = near.filter(
    ({ kind, entry }) => kind === 'dice' && (isList || ['die', 'dice', entry.name].includes(noun)),
  );
  return cups.map(({ entry }) =>
    laid.dice[entry.key].map(({ number, value }) => [handles.thing(number), `value ${value}`]),
  );
}

/** The offers that have all these items, and perhaps more. */
export function offersWith({ offers, homes }: Group, picked: readonly string[]): Offer[] {
  return offers.filter(({ items }) => {
    const left = items.map(keyOf);
    return picked.every((handle) => {
      const place = left.indexOf(homes.get(handle) ?? '');
      return place >= 0 && left.splice(place, 1);
    });
  });
}

/** The offer of just these items. Where their order matters, it is that in which they were picked. */
export function offerOf(group: Group, picked: readonly string[]): Offer | undefined {
  const exact = offersWith(group, picked).filter(({ items }) => items.length === picked.length);
  const inOrder = ({ items }: Offer) =>
    items.every((item, at) => keyOf(item) === group.homes.get(picked[at]));
  return exact.find(inOrder) ?? exact.at(0);
}
