// Changes that reach into several parts of a level. Each works in place, on the editor's copy.
import { CARGO_LOOKS, cargoIds, cargoTypeOf, joins, ZONE_LOOKS } from '../../rules/level.ts';
import type { CargoType, Level } from '../../rules/level.ts';
import type { World } from '../../rules/world.ts';
import type { Problem } from './problems.ts';

/** Makes a change to a copy of the draft. */
export type Edit = (change: (level: Level) => unknown) => void;

export interface SectionProps {
  readonly level: Level;
  readonly edit: Edit;
  readonly problems: readonly Problem[];
}

/**
 * The cargo types with their numbers in `world`, in an order that no count or name changes. The
 * rules number them as the zones first mention them, which does change.
 */
export function steadyTypes({ types }: World): [id: string, type: number][] {
  const rank = (id: string) => CARGO_LOOKS.findIndex((look) => look === id);
  return types
    .map((id, type): [string, number] => [id, type])
    .sort(([one], [other]) => rank(one) - rank(other) || one.localeCompare(other));
}

export function describeCargo(level: Level, id: string, changes: Partial<CargoType>): void {
  level.cargo[id] = { ...cargoTypeOf(level, id), ...changes };
}

export function addCargo(level: Level): void {
  const id = CARGO_LOOKS.find((look) => !cargoIds(level).includes(look));
  const start = level.zones.find((zone) => zone.id === level.ship.at);
  if (id && start) start.cargo[id] = 1;
}

export function removeCargo(level: Level, id: string): void {
  delete level.cargo[id];
  for (const { cargo, slots } of level.zones) {
    delete cargo[id];
    if (typeof slots === 'object') delete slots[id];
  }
  level.conflicts = level.conflicts.filter(({ threat, victim }) => threat !== id && victim !== id);
}

const ZONE_IDS = 'pebble depot forge frost market abbey cinder buoy meadow casino nest customs';

/** The new zone lies between the start and the goal, with a route to each. */
export function addZone(level: Level): void {
  const { zones, routes, ship, goal } = level;
  const id = ZONE_IDS.split(' ').find((name) => zones.every((zone) => zone.id !== name));
  if (!id) return;
  zones.forEach((zone, index) => (zone.look ??= ZONE_LOOKS[index % ZONE_LOOKS.length]));
  const look = ZONE_LOOKS[zones.length % ZONE_LOOKS.length];
  zones.splice(Math.max(1, zones.length - 1), 0, { id, look, cargo: {}, effects: [] });
  for (const end of new Set([ship.at, goal])) routes.push({ from: end, to: id });
}

export function removeZone(level: Level, id: string): void {
  // A type that was only counted there lives on, since conflicts and slots may name it.
  for (const type of cargoIds(level)) describeCargo(level, type, {});
  level.zones = level.zones.filter((zone) => zone.id !== id);
  level.routes = level.routes.filter(({ from, to }) => from !== id && to !== id);
  level.beams = level.beams.filter(
    ({ zone, route }) => ![zone, route?.from, route?.to].includes(id),
  );
  if (level.ship.at === id) level.ship.at = level.zones[0].id;
  if (level.goal === id) level.goal = level.zones[level.zones.length - 1].id;
}

export function toggleRoute(level: Level, from: string, to: string): void {
  const others = level.routes.filter((route) => !joins(route, from, to));
  level.routes = others.length < level.routes.length ? others : [...others, { from, to }];
  level.beams = level.beams.filter(({ route }) => !route || !joins(route, from, to));
}
