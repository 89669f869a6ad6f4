import { ENTITY_IDS } from '../content/entities.ts';
import { TUTORIALS } from '../content/tutorials.ts';
import { act, assemble, think } from './machine.ts';
import { observe } from './quests/driver.ts';
import type { Quest } from './quests/quest.ts';
import type { State } from './state.ts';
import { valueOf, watching } from './world/watched.ts';
import { live, newWorld, TICK_RATE } from './world/world.ts';

const PHYSICS_STEPS = 5;
const STEP_SECONDS = 1 / TICK_RATE / PHYSICS_STEPS;

function garbage(state: State): number {
  state.noise = (Math.imul(state.noise, 1664525) + 1013904223) | 0;
  return (state.noise >>> 16) / 65535;
}

/** Tells the driver what has happened. */
export function report(
  state: State,
  quest: Quest | undefined,
  events: readonly string[],
  milliseconds = 0,
): void {
  const value = (name: string) => valueOf(state.world, name);
  const seen = { value, events, milliseconds };
  TUTORIALS.forEach((tutorial, index) => observe(tutorial, 'any', state.tutorials[index], seen));
  if (quest && state.trial) observe(quest, 'all', state.trial, seen);
}

/** The world first, in small steps, and then every graph once. */
export function tick(state: State, quest: Quest | undefined): void {
  const { world, machines } = state;
  world.events = [];
  watching(world, () => {
    for (let step = 0; step < PHYSICS_STEPS; step++) {
      live(world, STEP_SECONDS);
      for (const id of ENTITY_IDS) act(machines[id], world, world.bodies[id], STEP_SECONDS);
    }
  });
  world.ticks++;
  // Receivers hear the last tick, so the order of the machines makes no difference.
  world.heard = world.sent;
  world.sent = world.heard.map(() => 0);
  for (const id of ENTITY_IDS) think(machines[id], world, world.bodies[id], () => garbage(state));
  report(state, quest, world.events, 1000 / TICK_RATE);
}

/** Puts the home back as it was at the start. Circuits stay, and forget everything. */
export function reset(state: State): void {
  state.world = newWorld();
  state.noise = state.seed;
  state.trial = null;
  for (const id of ENTITY_IDS) state.machines[id] = assemble(state.machines[id].layout);
}
