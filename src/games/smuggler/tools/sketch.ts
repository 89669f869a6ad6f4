// Draws a random level with certain mechanics. Whether it is any good is for the generator to say.
import type { Rng } from '../../../engine/index.ts';
import { EFFECTS, FORMAT, QUIRKS, ZONE_LOOKS } from '../rules/level.ts';
import type { Beam, CargoLook, Level, Quirk, Zone } from '../rules/level.ts';
import type { Mechanic } from '../rules/mechanics.ts';

const BEARERS: Readonly<Record<Quirk, CargoLook>> = {
  hulking: 'ox',
  pack: 'rat',
  herd: 'sheep',
  warden: 'hound',
  lonely: 'blob',
  brazen: 'cat',
  glowing: 'egg',
  respectable: 'duchess',
  snitch: 'parrot',
};

/** Each threatens only those after it, so that a generated conflict reads as sense. */
// prettier-ignore
const FOOD_CHAIN: readonly CargoLook[] = [
  'ox', 'raider', 'fox', 'cat', 'rat', 'monk', 'duchess', 'parrot', 'sheep', 'hen', 'blob', 'grain',
  'egg', 'gem',
];

/** Mechanics that need one of some others, if they are to matter. The first is the default. */
// prettier-ignore
const NEEDS: readonly (readonly [readonly Mechanic[], readonly Mechanic[]])[] = [
  [['oneWay'], ['routeBeam']],
  [['schedule', 'heavyCover', 'stash', 'glowing', 'respectable', 'snitch'], ['routeBeam', 'zoneBeam']],
  [['hulking', 'dark', 'unguarded'], ['outnumbers']],
  [['slots', 'patrolled', 'pack', 'herd', 'warden', 'brazen'], ['present', 'outnumbers']],
  [['brazen', 'unguarded', 'minLoad'], ['bigHold']],
  [['routeBeam'], ['bigHold', 'schedule']],
  [['slots'], ['stopover']],
];

export function withNeeds(chosen: readonly Mechanic[]): Mechanic[] {
  const all = [...chosen];
  for (const [dependants, needed] of NEEDS) {
    const wanted = (mechanics: readonly Mechanic[]) => mechanics.some((one) => all.includes(one));
    if (wanted(dependants) && !wanted(needed)) all.push(needed[0]);
  }
  return all;
}

export function sketch(mechanics: readonly Mechanic[], length: number, rng: Rng): Level {
  const wants = (mechanic: Mechanic) => mechanics.includes(mechanic);
  const quirks = QUIRKS.filter(wants);
  const scanned = wants('routeBeam') || wants('zoneBeam');
  const cargo: Level['cargo'] = {};
  for (const quirk of quirks)
    cargo[BEARERS[quirk]] = { illegal: quirk === 'glowing', quirks: [quirk] };
  if (scanned && !wants('glowing')) cargo.gem = { illegal: true, quirks: [] };
  const plain = rng.shuffle(['fox', 'hen', 'grain', 'monk', 'raider']);
  const extras = Math.max(0, 2 + rng.int(3) - Object.keys(cargo).length);
  const types = [...Object.keys(cargo), ...plain.slice(0, extras)];

  const capacity = wants('bigHold') ? rng.pick([2, 2, 3]) : 1;
  const ids = wants('stopover') ? ['start', 'midway', 'goal'] : ['start', 'goal'];
  const looks = rng.shuffle([...ZONE_LOOKS]);
  const zones = ids.map((id, index): Zone => ({ id, look: looks[index], cargo: {}, effects: [] }));
  // No solution of this length could carry more.
  const most = capacity * Math.ceil(length / 2);
  const items = Math.max(types.length, most - rng.int(Math.ceil(most * 0.7)));
  for (let item = 0; item < items; item++) {
    const type = types.at(item) ?? rng.pick(types);
    const { cargo: pile } = rng.chance(0.9) ? zones[0] : rng.pick(zones);
    pile[type] = (pile[type] ?? 0) + 1;
  }
  if (wants('slots')) zones[1].slots = rng.int(3);

  const routes = ids.slice(1).map((to, index) => ({ from: ids[index], to }));
  if (wants('stopover') && rng.chance(0.5)) routes.push({ from: 'start', to: 'goal' });
  const beams = sketchBeams(wants, ids, routes, rng);

  const minLoad = wants('minLoad') ? 1 : 0;
  const ship: Level['ship'] = {
    at: 'start',
    capacity,
    minLoad,
    guards: !wants('unguarded'),
    effects: [],
  };
  for (const effect of EFFECTS.filter(wants)) rng.pick([ship, ...zones]).effects.push(effect);
  const conflicts = sketchConflicts(wants, types, rng);
  return {
    format: FORMAT,
    version: 1,
    name: 'Odd job',
    cargo,
    conflicts,
    zones,
    routes,
    beams,
    ship,
    goal: 'goal',
  };
}

type Wants = (mechanic: Mechanic) => boolean;

function sketchConflicts(wants: Wants, types: string[], rng: Rng): Level['conflicts'] {
  const kinds = rng.shuffle((['present', 'outnumbers'] as const).filter(wants));
  const chain = FOOD_CHAIN.filter((type) => types.includes(type));
  const pairs = chain.flatMap((threat, rank) =>
    chain.slice(rank + 1).map((victim) => ({ threat, victim })),
  );
  return rng
    .shuffle(pairs)
    .slice(0, kinds.length > 0 ? kinds.length + rng.int(2) : 0)
    .map((pair, index) => ({ ...pair, when: kinds[index % kinds.length] }));
}

function sketchBeams(wants: Wants, ids: string[], routes: Level['routes'], rng: Rng): Beam[] {
  const beams: Beam[] = [];
  const plain = { oneWay: false, schedule: [true], cover: 1 };
  if (wants('routeBeam')) {
    const { from, to } = rng.pick(routes);
    const route = rng.chance(0.5) ? { from, to } : { from: to, to: from };
    beams.push({ route, ...plain, oneWay: wants('oneWay') });
  }
  if (wants('zoneBeam')) beams.push({ zone: rng.pick(ids), ...plain });
  if (wants('schedule')) {
    const rest = Array.from({ length: rng.int(3) }, () => rng.chance(0.5));
    rng.pick(beams).schedule = rng.shuffle([true, false, ...rest]);
  }
  if (wants('heavyCover')) rng.pick(beams).cover = 2;
  return beams;
}
