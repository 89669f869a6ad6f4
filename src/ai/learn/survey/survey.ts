import { mix } from '../../../engine/digest.ts';
import type { Rules } from '../../../engine/rules.ts';
import { Encoder } from '../encoder.ts';
import { MAX_TRAITS, type Layout, type Reference } from '../layout.ts';
import { Names } from '../names.ts';
import { pointedAt } from '../pointers.ts';
import type { Sample } from '../samples.ts';
import { kindOf, makeThing } from '../things.ts';
import { findBoard } from './find-board.ts';
import { findFeatures } from './find-features.ts';
import { findReferences } from './find-references.ts';
import { findAnatomy, findCompared, type Choice } from './find-relations.ts';
import { findRound } from './find-round.ts';
import { findSituations } from './find-situations.ts';
import { findShapes } from './shapes.ts';
import { sight, type Sighting } from './sightings.ts';

/** The costlier questions are asked of so many samples. */
const CLOSELY_READ = { structure: 600, features: 2500 };
const MOST_SIDES = 4;

function some<T>(all: readonly T[], most: number): T[] {
  const every = Math.max(1, all.length / most);
  return Array.from({ length: Math.min(most, all.length) }, (_, at) => all[Math.floor(at * every)]);
}

/**
 * Works out how to read a game from samples of its play. With `structure`, an earlier layout of the
 * same rules, it only adds the features and traits that better play has brought to light.
 */
export function survey(
  samples: readonly Sample[],
  rules: Rules,
  structure: Layout | undefined,
  earlier: Layout | undefined,
): Layout {
  const found = structure ?? findStructure(samples, rules);
  const views = samples.map(({ view }) => view);
  const shapes = findShapes(some(views, CLOSELY_READ.features), rules.seats, found.board?.place);
  // A list that only seemed to keep its length in the first games is a bag after all.
  const bare = {
    ...found,
    shapes: found.shapes.filter(([name, shape]) => shape === 'seat' || shapes.has(name)),
  };
  const features = findFeatures(
    some(samples, CLOSELY_READ.features),
    bare,
    earlier?.features ?? [],
  );
  return { ...bare, features, traits: findTraits(samples, bare, earlier?.traits ?? []) };
}

function findStructure(samples: readonly Sample[], { seats, hidden }: Rules): Layout {
  const board = findBoard(samples, seats);
  const views = samples.map(({ view }) => view);
  const shapes = findShapes(some(views, CLOSELY_READ.features), seats, board?.place);
  const sightings = sight(samples, seats, shapes);
  const references = board ? [] : findReferences(some(sightings, CLOSELY_READ.structure));
  const choices = sightings.map((sighting) => resolved(sighting, references));
  const few = some(choices, CLOSELY_READ.structure);
  const fields = findAnatomy(few);
  const { round, ranks } = findRound(choices, fields, seats);
  const anatomy = { ...fields, ranks };
  const facesSeats = hidden !== undefined || [...shapes.values()].includes('one-for-each-seat');
  return {
    seats,
    sided: !facesSeats && !board?.marks && seats > 1 && seats <= MOST_SIDES,
    shapes: [...shapes],
    features: [],
    traits: [],
    references,
    ...anatomy,
    round,
    ...findCompared(few, anatomy, round),
    situations: findSituations(sightings, { seats, shapes: [...shapes] }),
    board,
  };
}

function resolved(sighting: Sighting, references: readonly Reference[]): Choice {
  const single = references.filter(({ picks }) => !picks);
  if (single.length === 0) return sighting;
  const itemOf = (move: unknown) => {
    const thing = makeThing(move, {});
    const reference = single.find(({ kind }) => kind === kindOf(thing));
    return (reference && pointedAt(thing, reference, sighting.values.get(reference.list))) ?? move;
  };
  return { ...sighting, move: itemOf(sighting.move), moves: sighting.moves.map(itemOf) };
}

/** The traits that most often tell one legal move from another. Twins of a kept trait are left out. */
function findTraits(samples: readonly Sample[], layout: Layout, earlier: readonly string[]) {
  const names = Names.growing(20_000);
  const encoder = new Encoder({ ...layout, features: [] }, names);
  const telling = new Map<number, { times: number; key: number }>();
  let serial = 0;
  for (const { view, seat, moves } of samples) {
    encoder.encode(view, seat, moves);
    const holders = new Map<number, { count: number; key: number }>();
    for (let move = 0, at = 0; move < moves.length; move++) {
      const stamp = mix(++serial, 1);
      for (; at < encoder.traitEnds[move]; at++) {
        const { count = 0, key = 0 } = holders.get(encoder.traits[at]) ?? {};
        holders.set(encoder.traits[at], { count: count + 1, key: key ^ stamp });
      }
    }
    for (const [trait, { count, key }] of holders) {
      const before = telling.get(trait) ?? { times: 0, key: 0 };
      if (count < moves.length)
        telling.set(trait, { times: before.times + 1, key: before.key ^ key });
    }
  }
  const kept = new Set(earlier);
  const merit = (trait: number, times: number) => times * (kept.has(names.all[trait]) ? 1000 : 1);
  const keys = new Set<number>();
  const traits = [...telling]
    .sort(([a, first], [b, second]) => merit(b, second.times) - merit(a, first.times))
    .filter(([, { key }]) => !keys.has(key) && keys.add(key))
    .map(([trait]) => names.all[trait]);
  // A move that good play no longer meets keeps what was learned of it.
  return [...new Set([...traits, ...earlier])].slice(0, MAX_TRAITS);
}
