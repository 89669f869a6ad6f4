import type { Shape } from '../layout.ts';
import { Names } from '../names.ts';
import type { Sample } from '../samples.ts';
import { Things } from '../things.ts';
import { ViewReader } from '../view-reader.ts';

const MOST_PLACES = 400;

/** A sample, with the values in its two views by their names. */
export interface Sighting extends Sample {
  readonly values: ReadonlyMap<string, unknown>;
  readonly valuesAfter: ReadonlyMap<string, unknown>;
}

export function sight(
  samples: readonly Sample[],
  seats: number,
  shapes: ReadonlyMap<string, Shape>,
): Sighting[] {
  const places = Names.growing(MOST_PLACES);
  const reader = new ViewReader(seats, shapes, new Things({}), new Names([]), places);
  const valuesOf = (view: unknown, seat: number) => {
    reader.read(view, seat);
    const named = places.all.map((name, place) => [name, reader.watched[place]] as const);
    const isWhole = (name: string) =>
      ['one-for-each-seat', 'board'].includes(shapes.get(name) ?? '');
    return new Map(named.filter(([name, value]) => value !== undefined && !isWhole(name)));
  };
  return samples.map((sample) => ({
    ...sample,
    values: valuesOf(sample.view, sample.seat),
    valuesAfter: valuesOf(sample.after, sample.seat),
  }));
}
