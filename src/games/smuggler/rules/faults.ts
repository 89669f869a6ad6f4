// What a well-shaped level can still get wrong.
import { inspect } from './flight.ts';
import { loadsOf } from './legal.ts';
import { cargoIds, joins, LIMITS, type Level } from './level.ts';
import { LIFT_OFF } from './move.ts';
import { slotsFilled } from './slots.ts';
import { firstState } from './state.ts';
import { tellDefeat } from './wording.ts';
import { sum, worldOf } from './world.ts';

export interface Fault {
  readonly path: (string | number)[];
  readonly message: string;
}

const fault = (message: string, ...path: Fault['path']): Fault => ({ path, message });

export function firstFault(level: Level): Fault | undefined {
  const [misnamed] = namingFaults(level);
  if (misnamed) return misnamed;
  const [unplayable] = startingFaults(level);
  return unplayable;
}

/** The start is looked at only once every name is right. */
export function faultsOf(level: Level): Fault[] {
  const misnamed = [...namingFaults(level)];
  return misnamed.length > 0 ? misnamed : [...startingFaults(level)];
}

function* namingFaults(level: Level): Generator<Fault> {
  const zoneIds = level.zones.map(({ id }) => id);
  const types = cargoIds(level);
  if (types.length > LIMITS.cargoTypes) {
    yield fault(
      `there are ${types.length} cargo types, and the limit is ${LIMITS.cargoTypes}`,
      'cargo',
    );
  }
  const among =
    (noun: string, ids: string[]) =>
    (id: string, ...path: Fault['path']) =>
      ids.includes(id)
        ? []
        : [fault(`unknown ${noun} "${id}". The level has: ${ids.join(', ') || 'none'}`, ...path)];
  const zone = among('zone', zoneIds);
  const cargo = among('cargo type', types);

  for (const [index, { id, slots }] of level.zones.entries()) {
    if (zoneIds.indexOf(id) < index)
      yield fault(`two zones are called "${id}"`, 'zones', index, 'id');
    if (id === LIFT_OFF) yield fault(`"${id}" is the name of the last move`, 'zones', index, 'id');
    for (const type of typeof slots === 'object' ? Object.keys(slots) : []) {
      yield* cargo(type, 'zones', index, 'slots', type);
    }
  }
  for (const [index, { from, to }] of level.routes.entries()) {
    yield* zone(from, 'routes', index, 'from');
    yield* zone(to, 'routes', index, 'to');
    if (from === to) yield fault('a route joins two different zones', 'routes', index);
  }
  for (const [index, { threat, victim }] of level.conflicts.entries()) {
    yield* cargo(threat, 'conflicts', index, 'threat');
    yield* cargo(victim, 'conflicts', index, 'victim');
    if (threat === victim) yield fault('a conflict is between two cargo types', 'conflicts', index);
  }
  for (const [index, { zone: scanned, route, oneWay }] of level.beams.entries()) {
    if ((scanned === undefined) === (route === undefined)) {
      yield fault('a beam has either a "zone" or a "route"', 'beams', index);
    }
    if (scanned !== undefined) yield* zone(scanned, 'beams', index, 'zone');
    if (oneWay && !route)
      yield fault('only a beam on a route can be one-way', 'beams', index, 'oneWay');
    if (route && !level.routes.some((known) => joins(known, route.from, route.to))) {
      yield fault(`no route joins "${route.from}" and "${route.to}"`, 'beams', index, 'route');
    }
  }
  yield* zone(level.ship.at, 'ship', 'at');
  yield* zone(level.goal, 'goal');
}

function* startingFaults(level: Level): Generator<Fault> {
  const { minLoad, capacity } = level.ship;
  if (minLoad > capacity)
    yield fault(`it is more than the capacity, ${capacity}`, 'ship', 'minLoad');
  const world = worldOf(level);
  const state = firstState(world);
  for (const [index, place] of world.places.entries()) {
    const manifest = state.zones[index];
    if (slotsFilled(place, manifest) < sum(manifest)) {
      yield fault('the cargo that starts here does not fit them', 'zones', index, 'slots');
    }
    if (index === world.goal && slotsFilled(place, world.totals) < place.slots) {
      yield fault('the level has too little cargo to fill the goal', 'zones', index, 'slots');
    }
    const trouble = inspect(world, state, index, ({ schedule }) => schedule.every(Boolean));
    if (trouble) {
      const cause = tellDefeat(world, { ...trouble, place: index }, 'would');
      yield fault(`conflict at the start. ${cause}`, 'zones', index, 'cargo');
    }
  }
  const loads = loadsOf(world);
  for (let count = 0; !loads.next().done; count++) {
    if (count < LIMITS.loads) continue;
    yield fault(
      `the hold could take more than the limit of ${LIMITS.loads} different loads`,
      'ship',
      'capacity',
    );
    return;
  }
}
