import { isList, isRecord, sameData } from '../../../engine/json.ts';
import type { Reference } from '../layout.ts';
import { pointedAt } from '../pointers.ts';
import { kindOf, makeThing, type Thing } from '../things.ts';
import type { Sighting } from './sightings.ts';

const MOST_KINDS = 16;
const USES = { least: 10, most: 200 };
const NEARLY_ALWAYS = 0.9;

interface Use {
  readonly move: Thing;
  readonly sighting: Sighting;
}

/**
 * Finds moves such as `{ type: 'buy', slot: 2 }`, which mean whatever lies there. A field points
 * into a list if it always names an item, and making the move does something to that item.
 */
export function findReferences(sightings: readonly Sighting[]): Reference[] {
  const kinds = new Map<string, Use[]>();
  for (const sighting of sightings) {
    const move = makeThing(sighting.move, {});
    const uses = kinds.get(kindOf(move)) ?? [];
    if (uses.length < USES.most) kinds.set(kindOf(move), [...uses, { move, sighting }]);
  }
  const common = [...kinds].filter(([, uses]) => uses.length >= USES.least).slice(0, MOST_KINDS);
  return common.flatMap(([kind, uses]) => {
    if (new Set(uses.map(({ move }) => move.label)).size < 2) return [];
    const scored = candidates(kind, uses).map((reference) => ({
      reference,
      share: shareThatFit(uses, reference),
    }));
    const best = scored.sort((a, b) => b.share - a.share).at(0);
    return best && best.share >= NEARLY_ALWAYS ? best.reference : [];
  });
}

function candidates(kind: string, uses: readonly Use[]): Reference[] {
  const { move, sighting } = uses.reduce((a, b) =>
    b.move.atoms.length > a.move.atoms.length ? b : a,
  );
  const atoms = move.atoms.filter(({ value }) => value !== kind);
  const numbers = atoms.filter(({ value }) => typeof value === 'number').map(({ path }) => path);
  const member = atoms.find(({ path }) => /(^|\.)0$/.test(path));
  return [...sighting.values].flatMap(([list, items]): Reference[] => {
    if (!isList(items)) return [];
    if (isList(items[0])) {
      return numbers.flatMap((field) =>
        numbers.flatMap((inner) => (inner === field ? [] : { kind, list, field, inner })),
      );
    }
    if (member) {
      const picks = typeof member.value === 'number' ? 'places' : 'flags';
      return [{ kind, list, field: member.path.replace(/\.?0$/, ''), picks }];
    }
    const ids = isRecord(items[0]) ? Object.keys(items[0]) : [];
    return [
      ...numbers.map((field) => ({ kind, list, field })),
      ...atoms.flatMap(({ path: field }) => ids.map((id) => ({ kind, list, field, id }))),
    ];
  });
}

function shareThatFit(uses: readonly Use[], reference: Reference): number {
  const fitting = { taken: 0, kept: 0, others: 0 };
  for (const { move, sighting } of uses) {
    const [before, after] = [
      sighting.values.get(reference.list),
      sighting.valuesAfter.get(reference.list),
    ];
    const item = pointedAt(move, reference, before);
    if (item === undefined || !isList(before) || !isList(after)) return 0;
    const copies = (items: unknown[], one: unknown) =>
      items.flat().filter((other) => sameData(one, other)).length;
    if (reference.picks && isList(item)) {
      if (item.includes(undefined)) return 0;
      // Either the picked items stay, as held dice do, or all the others do.
      fitting.kept += Number(item.every((one) => copies(after, one) >= copies(item, one)));
      fitting.others += Number(
        before.every((one) => copies(after, one) >= copies(before, one) - copies(item, one)),
      );
    } else if (reference.id !== undefined) {
      // A field that several items share, such as a name or a suit, already says what the move is about.
      const { id } = reference;
      if (
        before.filter((one) => isRecord(one) && isRecord(item) && one[id] === item[id]).length > 1
      )
        return 0;
      fitting.taken++;
    } else {
      // A row that is refilled may get the same item again, so a change at that place counts too.
      const isGone =
        copies(after, item) < copies(before, item) ||
        !sameData(pointedAt(move, reference, after), item);
      const isCell = !isRecord(item) && typeof item !== 'string' && after.length === before.length;
      fitting.taken += Number(isGone && !isCell && JSON.stringify(item) !== move.label);
    }
  }
  if (!reference.picks) return fitting.taken / uses.length;
  // Dice may fall as they were, but a list that never changes is not the one that was picked from.
  const changes = uses.filter(
    ({ sighting }) =>
      !sameData(sighting.values.get(reference.list), sighting.valuesAfter.get(reference.list)),
  );
  return changes.length > uses.length / 2
    ? Math.max(fitting.kept, fitting.others) / uses.length
    : 0;
}
