import type { Flight } from './flight.ts';
import { LIFT_OFF, type Move } from './move.ts';
import { leavesRoom, slotsToFill } from './slots.ts';
import type { State } from './state.ts';
import { listCargo, plural, zoneName } from './wording.ts';
import { sum, type Manifest, type World } from './world.ts';

/** Every load that the hold could take. Identical items are counted, never told apart. */
export function* loadsOf({ totals, level }: World): Generator<Manifest> {
  const load = totals.map(() => 0);
  let size = 0;
  for (;;) {
    yield [...load];
    let type = 0;
    for (
      ;
      type < load.length && (load[type] === totals[type] || size === level.ship.capacity);
      type++
    ) {
      size -= load[type];
      load[type] = 0;
    }
    if (type === load.length) return;
    load[type]++;
    size++;
  }
}

export function mayLiftOff(world: World, state: State): boolean {
  return state.at === world.goal && slotsToFill(world, state) === 0;
}

/** Makes the function that lists the legal moves. */
export function moveLister(world: World): (state: State, out: Move[]) => void {
  const loads = [...loadsOf(world)].filter((load) => sum(load) >= world.level.ship.minLoad);
  return (state, out) => {
    if (mayLiftOff(world, state)) out.push(LIFT_OFF);
    const place = world.places[state.at];
    const manifest = state.zones[state.at];
    for (const load of loads) {
      if (!isWithin(load, manifest) || !leavesRoom(place, manifest, load)) continue;
      for (const to of place.neighbours) out.push({ to, load });
    }
  };
}

function isWithin(load: Manifest, manifest: Manifest): boolean {
  for (let type = 0; type < load.length; type++) {
    if (load[type] > manifest[type]) return false;
  }
  return true;
}

export function whyIllegal(world: World, state: State, move: Move): string | undefined {
  if (move !== LIFT_OFF) return isFlight(move) ? whyGrounded(world, state, move) : undefined;
  const goal = zoneName(world, world.goal);
  if (state.at !== world.goal) return `The last lift-off is from ${goal}.`;
  const empty = slotsToFill(world, state);
  return empty > 0 ? `${goal} still has ${plural(empty, 'empty slot')}.` : undefined;
}

/** A refused move may be any value at all. */
function isFlight(move: Flight | null): boolean {
  return Array.isArray(move?.load);
}

function whyGrounded(world: World, state: State, { to, load }: Flight): string | undefined {
  const { capacity, minLoad } = world.level.ship;
  const place = world.places[state.at];
  const manifest = state.zones[state.at];
  const here = zoneName(world, state.at);
  if (!place.neighbours.includes(to)) return `No route leads there from ${here}.`;
  if (!isWithin(load, manifest)) return `${here} has only ${listCargo(world, manifest)}.`;
  if (sum(load) > capacity) return `The hold has only ${plural(capacity, 'slot')}.`;
  if (sum(load) < minLoad) return `The ship needs at least ${plural(minLoad, 'item')} aboard.`;
  if (leavesRoom(place, manifest, load)) return undefined;
  const room = place.slotsByType
    ? listCargo(world, place.slotsByType)
    : plural(place.slots, 'item');
  return `${here} has slots for only ${room}. The rest must fly with you.`;
}
