// Finds a card that a sample deals more often than the game has it.
import { isList } from '../../../engine/json.ts';
import { isFlatRecord, isObject, valueAt } from '../plain-data.ts';
import type { Place } from './places.ts';
import type { Recording } from './recording.ts';

const MOST_SECRETS = 12;
const MOST_PLACES = 40;
/** As the suit is in `trick: [{ seat, card: { suit, rank } }]`. What lies deeper is no card in a zone. */
const DEEPEST_CARD = 3;
/** A true limit is met again and again, where a lucky high is met once or twice. */
const SHARE_AT_LIMIT = 0.25;
const FEWEST_AT_LIMIT = 4;

interface Pair {
  readonly game: Recording;
  readonly real: unknown;
  readonly sampled: unknown;
}

/** What may be a card: each number and text, and each object that holds nothing else. */
function itemsOf(value: unknown, depth = 0): string[] {
  if (depth > DEEPEST_CARD || value === undefined || value === null || typeof value === 'boolean')
    return [];
  if (!isObject(value)) return [JSON.stringify(value)];
  const inside = Object.values(value).flatMap((member) => itemsOf(member, depth + 1));
  return isFlatRecord(value) ? [JSON.stringify(value), ...inside] : inside;
}

/** Tries groups of places, smallest first, for one where `often` samples hold too many of an item. */
export function extraCopies<P extends Pair>(
  pairs: readonly P[],
  secrets: readonly Place[],
  places: readonly Place[],
  often: number,
): { pair: P; problem: string } | undefined {
  const read = (side: 'real' | 'sampled', { path }: Place) =>
    pairs.map((pair) => itemsOf(valueAt(pair[side], path)));
  const hidden = secrets.slice(0, MOST_SECRETS);
  const cards = new Set(hidden.flatMap((place) => read('real', place).flat()));
  const holders = [...new Set([...hidden, ...places])]
    .map((place) => ({ place, real: read('real', place), sampled: read('sampled', place) }))
    .filter(({ real }) => real.some((items) => items.some((item) => cards.has(item))))
    .slice(0, MOST_PLACES);
  const unseen = holders.filter(({ place }) => hidden.includes(place));
  const seen = holders.filter((holder) => !unseen.includes(holder));
  const lists = seen.filter(({ place }) =>
    pairs.some(({ real }) => isList(valueAt(real, place.path))),
  );
  const groups = [
    ...unseen.map((one) => [one]),
    ...unseen.flatMap((one, at) => [...unseen.slice(at + 1), ...seen].map((other) => [one, other])),
    ...[unseen, ...seen.map((one) => [...unseen, one]), [...unseen, ...lists]],
  ];

  for (const group of groups) {
    const tally = (side: 'real' | 'sampled', at: number) => {
      const counts = new Map<string, number>();
      for (const holder of group) {
        for (const item of holder[side][at]) counts.set(item, (counts.get(item) ?? 0) + 1);
      }
      return counts;
    };
    const limits = limitsOf(pairs.map(({ game }, at) => ({ game, counts: tally('real', at) })));
    const excesses = pairs.flatMap((pair, at) => {
      const excess = [...tally('sampled', at)].find(([item, n]) => n > (limits.get(item) ?? n));
      return excess ? [{ pair, at, item: excess[0], count: excess[1] }] : [];
    });
    if (excesses.length < often) continue;
    const [{ pair, at, item, count }] = excesses;
    const names = group
      .filter(({ sampled }) => sampled[at].includes(item))
      .map(({ place }) => place.name);
    const problem = `${item} comes ${count} times in ${names.join(' and ')}, where the real games had it ${limits.get(item) === 1 ? 'once' : `${limits.get(item)} times`} at most. Deal only what the view leaves unaccounted for`;
    return { pair, problem };
  }
  return undefined;
}

/** For each item that has one, the most copies that real games hold. */
function limitsOf(tallies: readonly { game: Recording; counts: Map<string, number> }[]) {
  const highs = new Map<string, Map<Recording, number>>();
  for (const { game, counts } of tallies) {
    for (const [item, count] of counts) {
      const byGame = highs.get(item) ?? new Map<Recording, number>();
      highs.set(item, byGame.set(game, Math.max(count, byGame.get(game) ?? 0)));
    }
  }
  const limits = new Map<string, number>();
  for (const [item, byGame] of highs) {
    const limit = Math.max(...byGame.values());
    const met = [...byGame.values()].filter((high) => high === limit).length;
    if (met >= Math.max(FEWEST_AT_LIMIT, SHARE_AT_LIMIT * byGame.size)) limits.set(item, limit);
  }
  return limits;
}
