import type { Effect } from './level.ts';
import type { Trouble } from './state.ts';
import { has, type Manifest, type Scanner, type World } from './world.ts';

/** Whether a beam scans during a flight. Flights count from 0. */
export function isOn({ schedule }: Scanner, flight: number): boolean {
  return schedule[flight % schedule.length];
}

export function crosses({ ends, oneWay }: Scanner, from: number, to: number): boolean {
  return (ends[0] === from && ends[1] === to) || (!oneWay && ends[0] === to && ends[1] === from);
}

/** What a beam finds in a manifest, if anything. */
export function scan(
  world: World,
  manifest: Manifest,
  effects: readonly Effect[],
  beam: Scanner,
): Trouble | undefined {
  let cover = 0;
  let exposure = 0;
  let brightest = 0;
  let victim = -1;
  let snitch = -1;
  for (const [type, count] of manifest.entries()) {
    if (count === 0) continue;
    if (has(world, type, 'snitch')) snitch = type;
    if (!world.illegal[type]) {
      cover += count * (has(world, type, 'respectable') ? 2 : 1);
      continue;
    }
    const glow = has(world, type, 'glowing') ? 2 : 1;
    exposure += count * glow;
    if (glow > brightest) [brightest, victim] = [glow, type];
  }
  // A stash takes the one item that is hardest to cover.
  if (effects.includes('stash')) exposure -= brightest;
  if (exposure === 0) return undefined;
  if (snitch >= 0) return { kind: 'betrayed', victim, threat: snitch };
  const needed = exposure * beam.cover;
  return cover < needed ? { kind: 'caught', victim, cover, needed } : undefined;
}
