import { InputError, type Notation } from '../../../engine/index.ts';
import type { Flight } from './flight.ts';
import type { World } from './world.ts';

/** The winning move, which leaves the goal for good. It is not counted as a flight. */
export const LIFT_OFF = 'lift-off';

export type Move = Flight | typeof LIFT_OFF;

/** `port:fox+hen*2` flies a fox and two hens to the port, and `port` flies there empty. */
export function notationOf({ level, types }: World): Notation<Move> {
  const zoneIds = level.zones.map(({ id }) => id);
  const find = (noun: string, ids: readonly string[], id: string) => {
    if (ids.includes(id)) return ids.indexOf(id);
    throw new InputError(`The ${noun} are ${ids.join(', ')}.`);
  };
  return {
    format(move) {
      if (move === LIFT_OFF) return move;
      const items = move.load.flatMap((count, type) =>
        count === 0 ? [] : [count === 1 ? types[type] : `${types[type]}*${count}`],
      );
      return items.length > 0 ? `${zoneIds[move.to]}:${items.join('+')}` : zoneIds[move.to];
    },
    parse(text) {
      if (text === LIFT_OFF) return text;
      const [zone, ...rest] = text.split(':');
      const to = find('zones', zoneIds, zone);
      const load = types.map(() => 0);
      for (const item of rest.length > 0 ? rest.join(':').split('+') : []) {
        const [, id = item, count = 1] = /^(.+)\*(\d{1,5})$/.exec(item) ?? [];
        load[find('cargo types', types, id)] += Number(count);
      }
      return { to, load };
    },
  };
}
