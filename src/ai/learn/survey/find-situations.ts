import { isList } from '../../../engine/json.ts';
import { situationOf } from '../encoder.ts';
import type { Layout } from '../layout.ts';
import type { Sighting } from './sightings.ts';

const MOST_SITUATIONS = 2;
const LONGEST_LIST = 6;
/** The whole view counts as a situation if at most this share of the views seen are distinct. */
const FEW_VIEWS = 0.3;

/**
 * Finds what comes up often enough for each move to be learned for each of its values: the whole
 * view of a tiny game, or a handful of numbers such as dice.
 */
export function findSituations(
  sightings: readonly Sighting[],
  { seats, shapes }: Pick<Layout, 'seats' | 'shapes'>,
) {
  const views = new Set(sightings.map(({ view, seat }) => situationOf(view, seat)));
  if (views.size <= FEW_VIEWS * sightings.length) return [''];
  const tuples = new Set(shapes.flatMap(([name, shape]) => (shape === 'tuple' ? name : [])));
  const isSmall = (value: unknown) =>
    typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= 12;
  const isThrow = (name: string) => {
    const lists = sightings.map(({ values }) => values.get(name)).filter(isList);
    const isHandful = lists.every((list) => list.length <= LONGEST_LIST && list.every(isSmall));
    const isOwn =
      !/@[1-9]/.test(name) && (tuples.has(name) || lists.some(({ length }) => length > seats));
    return (
      isHandful && isOwn && new Set(lists.map((list) => situationOf(list, 0))).size > LONGEST_LIST
    );
  };
  const names = new Set(sightings.flatMap(({ values }) => [...values.keys()]));
  return [...names].filter(isThrow).slice(0, MOST_SITUATIONS);
}
