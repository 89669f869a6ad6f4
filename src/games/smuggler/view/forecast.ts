// Asks the rules what the load in hand would bring about, and puts the answer into words.
import { isOn } from '../rules/contraband.ts';
import { foresee } from '../rules/flight.ts';
import { mayLiftOff } from '../rules/legal.ts';
import { GLOSSARY } from '../rules/mechanics.ts';
import type { Defeat, State } from '../rules/state.ts';
import { listCargo, plural, tellDefeat, zoneName } from '../rules/wording.ts';
import type { Manifest, Scanner, World } from '../rules/world.ts';

export interface Danger {
  /** Where the flight goes that brings it about. */
  readonly to: number;
  readonly defeat: Defeat;
}

/** All that could go wrong, in any place, on each flight from here. Nothing, if lifting off wins. */
export function dangersOf(world: World, state: State, load: Manifest): Danger[] {
  if (state.defeat || state.won || mayLiftOff(world, state)) return [];
  const places = ['hold' as const, ...world.places.keys()];
  return world.places[state.at].neighbours.flatMap((to) =>
    places.flatMap((place) => {
      const defeat = foresee(world, state, { to, load }, place);
      return defeat ? [{ to, defeat }] : [];
    }),
  );
}

/** What would go wrong in a zone, or on the way from or to it. */
export function warningsFor(world: World, state: State, dangers: readonly Danger[], zone: number) {
  const flights = new Map<string, number[]>();
  for (const { to, defeat } of dangers) {
    const onTheWay = defeat.place === 'hold' && (zone === to || zone === state.at);
    if (defeat.place !== zone && !onTheWay) continue;
    const cause = tellDefeat(world, defeat, 'would');
    flights.set(cause, [...(flights.get(cause) ?? []), to]);
  }
  return [...flights].map(([cause, destinations]) => {
    const anywhere = destinations.length === world.places[state.at].neighbours.length;
    const names = destinations.map((to) => zoneName(world, to)).join(' or ');
    return { cause, condition: anywhere ? 'If you fly now' : `If you fly to ${names}` };
  });
}

function describeBeam(world: World, beam: Scanner, flight: number): string {
  const names = beam.ends.map((zone) => zoneName(world, zone));
  const where =
    names.length === 1
      ? names[0]
      : `the hold ${beam.oneWay ? `from ${names.join(' to ')}` : `between ${names.join(' and ')}`}`;
  const cover = `Each illegal item needs ${plural(beam.cover, 'legal item')} with it.`;
  if (!beam.schedule.includes(false)) return `A beam scans ${where}. ${cover}`;
  const coming = Array.from({ length: 2 * beam.schedule.length }, (_, ahead) => flight + ahead)
    .filter((later) => isOn(beam, later))
    .map((later) => later + 1);
  if (coming.length === 0) return `The beam on ${where} never scans.`;
  return `A beam scans ${where} on flights ${coming.slice(0, 4).join(', ')} and so on. ${cover}`;
}

/** The standing facts of a zone, for the detailed panel. */
export function factsOf(world: World, state: State, load: Manifest, zone: number): string[] {
  const { slots, slotsByType, effects } = world.places[zone];
  const here = zone === state.at;
  const cargo = state.zones[zone].map((count, type) => count - (here ? load[type] : 0));
  const room = slotsByType ? listCargo(world, slotsByType) : plural(slots, 'item');
  return [
    `${here ? 'Staying behind' : 'Waiting here'}: ${listCargo(world, cargo)}.`,
    ...(slots === Infinity
      ? []
      : [
          zone === world.goal
            ? `The goal: fill its slots for ${room}.`
            : `It has slots for ${room}.`,
        ]),
    ...effects.map((effect) => `${GLOSSARY[effect].title}. ${GLOSSARY[effect].text}`),
    ...world.beams
      .filter(({ ends }) => ends.includes(zone))
      .map((beam) => describeBeam(world, beam, state.flights)),
  ];
}
