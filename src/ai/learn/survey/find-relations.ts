// Finds what moves can be compared with: suits and ranks, and the lists and values that hold them.
import { isList, isRecord } from '../../../engine/json.ts';
import type { Layout } from '../layout.ts';
import { standingBeside } from '../relations.ts';
import { leavesOf, Things, type Anatomy, type Thing } from '../things.ts';
import type { Sighting } from './sightings.ts';

const MOST_SUITS = 8;
const SMALLEST_PACK = 12;
const MOST_LISTS = 5;
const MOST_VALUES = 4;

/** A sighting whose moves are replaced by the items that they point at, if they do. */
export type Choice = Pick<Sighting, 'values' | 'moves' | 'move' | 'goesAgain'>;

const itemsIn = ({ values }: Choice) => [...values.values()].filter(isList);

export function findAnatomy(choices: readonly Choice[]): Anatomy {
  const plain = suitAndRank(choices, {});
  if (plain.suit !== undefined) return plain;
  return packedSuits(choices) ?? plain;
}

/** Fields that both moves and listed items have. The suit has few values, and is not tied to the rank. */
function suitAndRank(choices: readonly Choice[], anatomy: Anatomy): Anatomy {
  const things = new Things(anatomy);
  const moved = new Set(choices.flatMap(({ moves }) => moves.map((move) => things.of(move))));
  const listed = new Set(
    choices.flatMap((one) =>
      itemsIn(one)
        .flat()
        .map((item) => things.of(item)),
    ),
  );
  const valuesByField = (all: Set<Thing>) => {
    const fields = new Map<string, Set<string | number>>();
    for (const { field, value } of [...all].flatMap(({ atoms }) => atoms)) {
      fields.set(field, (fields.get(field) ?? new Set()).add(value));
    }
    return fields;
  };
  const inLists = valuesByField(listed);
  const shared = [...valuesByField(moved)]
    .map(([field, all]) => ({
      field,
      values: [...all].filter((one) => inLists.get(field)?.has(one)),
    }))
    .filter(({ field, values }) => values.length > 1 && field !== '')
    .sort((a, b) => a.values.length - b.values.length);
  const valueOf = (thing: Thing, field: string) =>
    thing.atoms.findLast((one) => one.field === field)?.value;
  for (const [place, suit] of shared.entries()) {
    for (const rank of suit.values.length <= MOST_SUITS ? shared.slice(place + 1) : []) {
      const pairs = [...moved].map((one) => [valueOf(one, suit.field), valueOf(one, rank.field)]);
      const distinct = new Set(pairs.filter((pair) => !pair.includes(undefined)).map(String)).size;
      const isGrid = distinct >= 0.6 * suit.values.length * rank.values.length;
      if (isGrid) return { ...anatomy, suit: suit.field, rank: rank.field };
    }
  }
  return {};
}

/**
 * Cards may be whole numbers, such as `13 * suit + rank`. The sign of it is that the legal moves are
 * often just those of a list's items that share one quotient, or one remainder.
 */
function packedSuits(choices: readonly Choice[]): Anatomy | undefined {
  const numberIn = (value: unknown) => Number(leavesOf(value).at(-1)?.value);
  const cases = choices.flatMap((choice) => {
    const legal = choice.moves.map(numberIn);
    const holds = (hand: number[]) =>
      hand.length > legal.length && legal.every((one) => hand.includes(one));
    const hand = itemsIn(choice)
      .map((list) => list.map(numberIn))
      .find(holds);
    return hand && legal.every(Number.isInteger) ? [{ legal, hand }] : [];
  });
  if (new Set(cases.flatMap(({ hand }) => hand)).size < SMALLEST_PACK) return undefined;
  let best: { anatomy: Anatomy; fits: number } | undefined;
  for (let radix = 2; radix <= 100; radix++) {
    const groupings = [
      { suit: '#1', rank: '#0', of: (card: number) => Math.floor(card / radix) },
      { suit: '#0', rank: '#1', of: (card: number) => card % radix },
    ];
    for (const { suit, rank, of } of groupings) {
      const fits = cases.filter(({ legal, hand }) =>
        hand.every((card) => legal.includes(card) === (of(card) === of(legal[0]))),
      ).length;
      if (fits > (best?.fits ?? 0)) best = { anatomy: { suit, rank, radix }, fits };
    }
  }
  return best && best.fits >= Math.max(20, cases.length / 2) ? best.anatomy : undefined;
}

/** The lists that hold what moves name, and the single values that tell some moves from others. */
export function findCompared(
  choices: readonly Choice[],
  anatomy: Anatomy,
  round: Layout['round'],
): Pick<Layout, 'lists' | 'values'> {
  const things = new Things(anatomy);
  const named = new Set(
    choices.flatMap(({ moves }) => moves.map((move) => things.of(move).identity)),
  );
  const lists = new Map<string, number>();
  const values = new Map<string, number>();
  if (round) lists.set(round.list, Infinity);
  const credit = (scores: Map<string, number>, name: string, amount: number) =>
    scores.set(name, (scores.get(name) ?? 0) + amount);
  const isCard = (record: object) =>
    Object.values(record).every((member) => typeof member !== 'object') &&
    things.of(record).suit !== 0;
  for (const choice of choices) {
    const moves = choice.moves.map((move) => things.of(move));
    for (const [name, value] of choice.values) {
      if (isList(value)) {
        const share =
          value.filter((item) => named.has(things.of(item).identity)).length / value.length;
        // Other seats' lists say less about a move than the viewer's own, or the shared ones.
        if (share > 0.5) credit(lists, name, /@[1-9]/.test(name) ? 0.1 : 1);
      } else if (!name.endsWith('.last') && (!isRecord(value) || isCard(value))) {
        // Beside cards, a plain number that is not their trump is only a count of something.
        if (round && typeof value === 'number' && name !== round.trumpAt) continue;
        const codes = new Set(moves.map((move) => standingBeside(move, things.of(value))));
        const matches = [...codes].some((code) => code >= 4);
        if (codes.size > 1) credit(values, name, matches ? 1 : 0.2);
      }
    }
  }
  const best = (scores: Map<string, number>, most: number) =>
    [...scores]
      .filter(([, score]) => score >= 0.03 * choices.length)
      .sort(([, a], [, b]) => b - a)
      .slice(0, most)
      .map(([name]) => name)
      .sort();
  return { lists: best(lists, MOST_LISTS), values: best(values, MOST_VALUES) };
}
