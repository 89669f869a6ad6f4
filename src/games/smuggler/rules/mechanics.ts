// The elements that a level is made of, for the campaign's pacing and the editor's warnings.
import { cloneData } from '../../../engine/index.ts';
import words from '../content/words.json' with { type: 'json' };
import { cargoTypeOf, EFFECTS, QUIRKS, type Level } from './level.ts';
import { capital, cargoName, zoneName } from './wording.ts';
import { sum, worldOf } from './world.ts';

// prettier-ignore
export const MECHANICS = [
  'present', 'outnumbers', 'bigHold', 'unguarded', 'minLoad', 'stopover', 'slots',
  'routeBeam', 'zoneBeam', 'schedule', 'oneWay', 'heavyCover', ...EFFECTS, ...QUIRKS,
] as const;

export type Mechanic = (typeof MECHANICS)[number];

export const GLOSSARY: Readonly<Record<Mechanic, { title: string; text: string }>> =
  words.mechanics;

/** One use of a mechanic. */
export interface Element {
  readonly mechanic: Mechanic;
  /** Names it within its level: "The beam on Port". */
  readonly label: string;
  /** The same level, with this taken out. */
  readonly without: () => Level;
}

export function mechanicsOf(level: Level): Mechanic[] {
  const used = elementsOf(level).map(({ mechanic }) => mechanic);
  return MECHANICS.filter((mechanic) => used.includes(mechanic));
}

export function elementsOf(level: Level): Element[] {
  const world = worldOf(level);
  const elements: Element[] = [];
  const add = (mechanic: Mechanic, label: string, remove: (copy: Level) => unknown) => {
    const without = () => {
      const copy = cloneData(level);
      remove(copy);
      return copy;
    };
    elements.push({ mechanic, label, without });
  };

  for (const [index, { threat, victim }] of world.conflicts.entries()) {
    const label = `The conflict of ${cargoName(world, threat)} and ${cargoName(world, victim)}`;
    add(level.conflicts[index].when, label, (copy) => copy.conflicts.splice(index, 1));
  }

  const { capacity, minLoad, guards, effects } = level.ship;
  if (capacity > Math.max(1, minLoad))
    add('bigHold', "The hold's last slot", (copy) => copy.ship.capacity--);
  if (!guards) add('unguarded', 'The lack of a guard', (copy) => (copy.ship.guards = true));
  if (minLoad > 0) add('minLoad', 'The least load', (copy) => (copy.ship.minLoad = 0));
  for (const [index, effect] of effects.entries()) {
    add(effect, `The hold's "${effect}"`, (copy) => copy.ship.effects.splice(index, 1));
  }

  for (const [index, zone] of level.zones.entries()) {
    const name = zoneName(world, index);
    if (index !== world.start && index !== world.goal) {
      add('stopover', `The zone ${name}`, (copy) => {
        copy.routes = copy.routes.filter(({ from, to }) => from !== zone.id && to !== zone.id);
      });
    }
    const { slots } = world.places[index];
    if (slots < sum(world.totals)) {
      add('slots', `The slot limit at ${name}`, (copy) => delete copy.zones[index].slots);
    }
    for (const [place, effect] of zone.effects.entries()) {
      add(effect, `${name}'s "${effect}"`, (copy) => copy.zones[index].effects.splice(place, 1));
    }
  }

  for (const [index, { ends, schedule, oneWay, cover }] of world.beams.entries()) {
    const beam = `the beam on ${ends.map((zone) => zoneName(world, zone)).join('–')}`;
    const mechanic = ends.length === 1 ? 'zoneBeam' : 'routeBeam';
    add(mechanic, capital(beam), (copy) => copy.beams.splice(index, 1));
    if (schedule.includes(false))
      add('schedule', `The schedule of ${beam}`, (copy) => (copy.beams[index].schedule = [true]));
    if (oneWay)
      add('oneWay', `The direction of ${beam}`, (copy) => (copy.beams[index].oneWay = false));
    if (cover > 1)
      add('heavyCover', `The extra cover for ${beam}`, (copy) => (copy.beams[index].cover = 1));
  }

  for (const [type, id] of world.types.entries()) {
    for (const [index, quirk] of cargoTypeOf(level, id).quirks.entries()) {
      const label = `The ${cargoName(world, type)}'s "${quirk}"`;
      add(quirk, label, (copy) => copy.cargo[id].quirks.splice(index, 1));
    }
  }
  return elements;
}
