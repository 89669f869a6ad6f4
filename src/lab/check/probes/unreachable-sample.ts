// Holds sampled states beside the real ones behind the same views. Something that samples often do,
// and real games never, is something that no play could reach.
import { isList } from '../../../engine/json.ts';
import type { Seat } from '../../../engine/rules.ts';
import { warning, type Finding } from '../finding.ts';
import { isFlatRecord, isObject, valueAt } from '../plain-data.ts';
import { extraCopies } from './copies.ts';
import { spread, type Evidence } from './evidence.ts';
import { earliestFirst } from './leaks.ts';
import { differingPlaces, withValue, type Place } from './places.ts';
import { whereIn, type Recording } from './recording.ts';
import { positionsOf } from './stuck-sample.ts';

const POSITIONS_A_GAME = 6;
const TRIED = 8;
/** If real games did it as often as the samples, about this many of them would have. */
const EXPECTED_IN_REAL_GAMES = 8;

export interface Pair {
  readonly game: Recording;
  readonly at: number;
  readonly actor: Seat;
  readonly real: unknown;
  readonly sampled: unknown;
}

export function unreachableSample(evidence: Evidence): Finding | undefined {
  const { rules, games, places, subject } = evidence;
  const pairs = games.flatMap((game) =>
    subject.watch(() =>
      spread(positionsOf({ rules, games: [game] }), POSITIONS_A_GAME).map(({ at, actor }): Pair => {
        const sampled = evidence.sample(game, at, actor);
        return { game, at, actor, real: game.steps[at].state, sampled };
      }),
    ),
  );
  const secrets = [
    ...new Set(pairs.flatMap((one) => differingPlaces(places, one.real, one.sampled))),
  ];
  const often = (EXPECTED_IN_REAL_GAMES * pairs.length) / games.length;
  const found =
    extraCopies(pairs, secrets, places, often) ??
    secrets.map((place) => strangeValue(evidence, pairs, place, often)).find(Boolean);
  if (!found) return undefined;
  const { game, at, actor } = found.pair;
  const message = `hidden.sample gives seat ${actor} a state that no play could reach, so bots plan for the impossible: ${found.problem}`;
  return warning('unreachable-sample', message, whereIn(game, at));
}

const isCardLike = (item: unknown) => !isObject(item) || isFlatRecord(item);

/** Ways to describe what is in a place. Each is tried alone, since some never repeat. */
const ASPECTS: ((value: unknown) => string[])[] = [
  (value) => [value === undefined ? 'is missing' : 'is there'],
  (value) => (isList(value) ? [`has ${value.length} items`] : []),
  (value) =>
    isList(value) ? value.filter(isCardLike).map((item) => `holds ${JSON.stringify(item)}`) : [],
  (value) => (isObject(value) || value === undefined ? [] : [`is ${JSON.stringify(value)}`]),
];

function strangeValue(evidence: Evidence, pairs: readonly Pair[], place: Place, often: number) {
  for (const aspect of ASPECTS) {
    const seenIn = new Map<string, Set<Recording>>();
    for (const { game, real } of pairs) {
      for (const fact of aspect(valueAt(real, place.path))) {
        seenIn.set(fact, (seenIn.get(fact) ?? new Set<Recording>()).add(game));
      }
    }
    // Each fact that only one game showed hints at another that none happened to.
    const rare = [...seenIn.values()].filter(({ size }) => size === 1).length;
    const strange = pairs.flatMap((pair) => {
      const fact = aspect(valueAt(pair.sampled, place.path)).find((one) => !seenIn.has(one));
      return fact === undefined ? [] : [{ ...pair, fact }];
    });
    if (strange.length < often * (1 + rare / 2)) continue;
    const pair = earliestFirst(spread(strange, TRIED)).find(({ real, sampled, actor }) =>
      evidence.matters(sampled, withValue(sampled, place, valueAt(real, place.path)), actor),
    );
    if (!pair) continue;
    const problem = `${place.name} ${pair.fact.slice(0, 200)}, as it never does in real games. Build it as setup and apply would`;
    return { pair, problem };
  }
  return undefined;
}
