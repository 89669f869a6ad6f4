// Finds rounds in which each seat adds a card and the best one's owner goes next, and what beats what.
import { isList } from '../../../engine/json.ts';
import type { Layout } from '../layout.ts';
import { Things, type Anatomy, type Thing } from '../things.ts';
import type { Choice } from './find-relations.ts';

const FEWEST_ROUNDS = 20;
const NEARLY_ALWAYS = 0.9;

type Rank = string | number;

/** The last move of a round, by a seat that then went next. */
interface Win {
  readonly card: Thing;
  readonly beaten: readonly Thing[];
  readonly values: Choice['values'];
}

export function findRound(
  choices: readonly Choice[],
  anatomy: Anatomy,
  seats: number,
): Pick<Layout, 'round' | 'ranks'> {
  if (anatomy.suit === undefined) return {};
  const things = new Things(anatomy);
  const wins = new Map<string, Win[]>();
  for (const { values, move } of seats > 1 ? choices.filter(({ goesAgain }) => goesAgain) : []) {
    for (const [name, list] of values) {
      if (!isList(list) || list.length % seats !== seats - 1) continue;
      const [card, beaten] = [
        things.of(move),
        list.slice(1 - seats).map((item) => things.of(item)),
      ];
      const isOthers = beaten.every(
        ({ suit, identity }) => suit !== 0 && identity !== card.identity,
      );
      if (!isOthers || list.some((item) => things.of(item).identity === card.identity)) continue;
      if (!wins.has(name)) wins.set(name, []);
      wins.get(name)?.push({ card, beaten, values });
    }
  }
  const follows = ({ card, beaten }: Win) => card.suit === beaten[0].suit;
  const following = (all: readonly Win[]) => all.filter(follows).length;
  const [list, found = []] =
    [...wins].sort(([, a], [, b]) => following(b) - following(a)).at(0) ?? [];
  const fieldOf = (thing: Thing, field?: string) =>
    thing.atoms.findLast((atom) => atom.field === field)?.value;
  const cards = [...new Set(choices.flatMap(({ moves }) => moves.map((move) => things.of(move))))];
  const ranks = [
    ...new Set(
      cards.flatMap((card) => (card.suit === 0 ? [] : (fieldOf(card, anatomy.rank) ?? []))),
    ),
  ];
  // If only a few ranks ever give another turn, they are special cards, and win nothing.
  const isOpen =
    new Set(found.map(({ card }) => fieldOf(card, anatomy.rank))).size > ranks.length / 2;
  const isRound =
    list !== undefined &&
    isOpen &&
    following(found) >= Math.max(FEWEST_ROUNDS, 0.45 * found.length);
  const pairs = isRound
    ? found.flatMap(({ card, beaten }) =>
        beaten.filter(({ suit }) => suit === card.suit).map((low) => [low, card]),
      )
    : neighboursInLists(choices, things);
  const order = ordered(
    ranks,
    pairs.map((pair) => pair.map((thing) => fieldOf(thing, anatomy.rank))),
  );
  const isPlain = ranks.every((rank) => typeof rank === 'number');
  if (!isRound) return isPlain || ranks.length > 64 ? {} : { ranks: order };
  const trumped = found.filter((win) => !follows(win));
  const suits = trumped.map(({ card }) => fieldOf(card, anatomy.suit));
  return { ranks: order.slice(0, 64), round: { list, ...trumpOf(trumped, suits, things) } };
}

/** A suit that wins without following: always the same one, or one that the view names. */
function trumpOf(trumped: readonly Win[], suits: readonly (Rank | undefined)[], things: Things) {
  const isUsual = (test: (win: Win, at: number) => boolean) =>
    trumped.length >= FEWEST_ROUNDS / 4 &&
    trumped.filter(test).length >= NEARLY_ALWAYS * trumped.length;
  if (isUsual((_, at) => suits[at] === suits[0])) return { trump: suits[0] };
  for (const [trumpAt, value] of trumped.at(0)?.values ?? []) {
    if (isList(value) || trumpAt === '') continue;
    const named = ({ values }: Win) => things.of(values.get(trumpAt));
    if (isUsual((win) => named(win).whole === win.card.suit)) return { trumpAt, trumpIsSuit: true };
    if (isUsual((win) => named(win).suit === win.card.suit)) return { trumpAt };
  }
  return {};
}

/** Where hands are kept sorted, their order is that of the ranks. */
function neighboursInLists(choices: readonly Choice[], things: Things): Thing[][] {
  const lists = choices.flatMap(({ values }) => [...values.values()].filter(isList));
  return lists
    .map((list) => list.map((item) => things.of(item)))
    .flatMap((items) => items.slice(1).map((item, at) => [items[at], item]))
    .filter(([low, high]) => low.suit === high.suit && low.suit !== 0);
}

/** Lowest first: numbers in their order and then words, except where the pairs clearly show otherwise. */
function ordered(ranks: readonly Rank[], pairs: readonly (Rank | undefined)[][]): Rank[] {
  const counts = new Map<string, number>();
  for (const pair of pairs) counts.set(pair.join('<'), (counts.get(pair.join('<')) ?? 0) + 1);
  const below = (low: Rank, high: Rank) => counts.get(`${low}<${high}`) ?? 0;
  const isBelow = (low: Rank, high: Rank) => below(low, high) > 4 * below(high, low);
  const size = (rank: Rank) => (typeof rank === 'number' ? rank : Number.MAX_SAFE_INTEGER);
  const left = ranks.toSorted((a, b) => size(a) - size(b));
  const order: Rank[] = [];
  while (left.length > 0) {
    const under = left.map((rank) => left.filter((other) => isBelow(other, rank)).length);
    order.push(...left.splice(under.indexOf(Math.min(...under)), 1));
  }
  return order;
}
