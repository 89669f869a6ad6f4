import type { State } from './state.ts';
import { sum, type Manifest, type Place, type World } from './world.ts';

/** How many of a manifest's items find a slot in a place. */
export function slotsFilled({ slots, slotsByType }: Place, manifest: Manifest): number {
  if (!slotsByType) return Math.min(slots, sum(manifest));
  return sum(manifest.map((count, type) => Math.min(count, slotsByType[type])));
}

/** Whether all that a load leaves behind has a slot. */
export function leavesRoom(place: Place, manifest: Manifest, load: Manifest): boolean {
  const { slots, slotsByType } = place;
  if (slotsByType) return manifest.every((count, type) => count - load[type] <= slotsByType[type]);
  return slots === Infinity || sum(manifest) - sum(load) <= slots;
}

/** The goal's slots that are still empty. */
export function slotsToFill({ places, goal }: World, state: State): number {
  return places[goal].slots - slotsFilled(places[goal], state.zones[goal]);
}

/** The least load that leaves room. Where there is a choice, it is taken from `brought`. */
export function overflow(place: Place, manifest: Manifest, brought: Manifest): Manifest {
  const { slotsByType } = place;
  if (slotsByType) return manifest.map((count, type) => Math.max(0, count - slotsByType[type]));
  let extra = sum(manifest) - slotsFilled(place, manifest);
  return brought.map((count) => {
    const kept = Math.min(count, extra);
    extra -= kept;
    return kept;
  });
}
