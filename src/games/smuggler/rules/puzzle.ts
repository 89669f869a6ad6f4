import type { Puzzle } from '../../../engine/index.ts';
import type { Move } from './move.ts';
import { slotsToFill } from './slots.ts';
import type { State } from './state.ts';
import type { World } from './world.ts';

/** What the generic solver needs to know. */
export function puzzleOf(world: World): Puzzle<State, Move> {
  const { totals, places, period } = world;
  // A state is a row of digits: the ship, the schedules, and each zone's counts but the last's.
  const bases = [
    places.length,
    period,
    ...places.slice(1).flatMap(() => totals.map((total) => total + 1)),
  ];
  const fits = Number.isSafeInteger(bases.reduce((product, base) => product * base));
  const distances = distancesToGoal(world);

  const fromDigits = ([at, flights, ...counts]: number[]): State => {
    const rest = [...totals];
    const zones = places.slice(1).map(() => counts.splice(0, totals.length));
    for (const manifest of zones) manifest.forEach((count, type) => (rest[type] -= count));
    return { zones: [...zones, rest], at, flights, defeat: null, won: false };
  };

  return {
    closingMoves: 1,
    key({ zones, at, flights }) {
      if (!fits) return [at, flights % period, ...zones.slice(0, -1).flat()].join();
      let key = 0;
      for (let zone = zones.length - 2; zone >= 0; zone--) {
        for (let type = totals.length - 1; type >= 0; type--) {
          key = key * (totals[type] + 1) + zones[zone][type];
        }
      }
      return (key * period + (flights % period)) * places.length + at;
    },
    restore(key) {
      if (typeof key === 'string') return fromDigits(key.split(',').map(Number));
      let rest = key;
      return fromDigits(
        bases.map((base) => {
          const digit = rest % base;
          rest = (rest - digit) / base;
          return digit;
        }),
      );
    },
    // Each full load takes a flight out and a flight in, and then comes the lift-off.
    estimate(state) {
      const loads = Math.ceil(slotsToFill(world, state) / world.level.ship.capacity);
      if (state.at === world.goal) return 2 * loads + 1;
      return (distances.get(state.at) ?? 1) + 2 * Math.max(0, loads - 1) + 1;
    },
  };
}

function distancesToGoal({ places, goal }: World): Map<number, number> {
  const distances = new Map([[goal, 0]]);
  for (const [zone, distance] of distances) {
    for (const next of places[zone].neighbours) {
      if (!distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return distances;
}
