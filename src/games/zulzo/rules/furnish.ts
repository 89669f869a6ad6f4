import type { Rng } from '../../../engine/index.ts';
import { COLOURS, opposite } from './colours.ts';
import { CAST, KINDS, type Floor, type Look, type Source } from './floor.ts';
import type { Recipe } from './options.ts';

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

/** As even a share of each item as the count allows, in random order. */
function deal<Item>(items: readonly Item[], count: number, rng: Rng): Item[] {
  const deck = rng.shuffle([...items]);
  return rng.shuffle(upTo(count).map((index) => deck[index % deck.length]));
}

/** Lays out the doors and the sources of clues, before anything is true or false. */
export function furnish(recipe: Recipe, rng: Rng): Floor {
  const { area, rooms, pitches, doors, speakers, dizzy, buckets, notes } = recipe;
  const spread = (count: number) => deal(upTo(rooms), count, rng).sort((a, b) => a - b);
  const numbers = rng.shuffle(upTo(doors));
  const kinds = deal(rng.shuffle([...KINDS]).slice(0, doors > 6 ? 4 : 3), doors, rng);
  // Colours come with their opposites, so that a colour taken at its word leads to a wrong door.
  const axes = rng
    .shuffle(COLOURS.slice(0, 3))
    .slice(0, Math.ceil(doors / 4) + Number(doors === 4));
  const colours = deal([...axes, ...axes.map(opposite)], doors, rng);
  const painted = recipe.topics.includes('colour');
  const cast = rng.shuffle([...CAST]);
  const looks = rng.shuffle(
    upTo(speakers).map((index): Look => {
      if (index < buckets) return 'bucket';
      return index < buckets + dizzy ? 'dizzy' : 'clear';
    }),
  );
  const sources = [
    ...spread(recipe.walls).map((room): Source => ({ type: 'wall', room })),
    ...spread(speakers).map((room, index): Source => ({
      type: 'speaker',
      room,
      who: cast[index],
      look: looks[index],
    })),
    ...spread(recipe.pads).map((room): Source => ({ type: 'pad', room, length: notes })),
  ];
  return {
    area,
    rooms,
    pitches,
    doors: spread(doors).map((room, index) => ({
      number: numbers[index] + 1,
      kind: kinds[index],
      colour: painted ? colours[index] : null,
      room,
    })),
    sources: sources.sort((a, b) => a.room - b.room),
  };
}

/** Never all on one pitch, so that there is always a high to tell from a low. */
export function composeTune({ pitches }: Floor, length: number, rng: Rng): number[] {
  return rng.shuffle([0, pitches - 1, ...upTo(length - 2).map(() => rng.int(pitches))]);
}
