import type { EntityId } from '../content/entities.ts';
import { isBroken } from '../rules/machine.ts';
import type { View } from '../rules/state.ts';
import type { Mood } from './art/face.tsx';

export function moodOf({ machines, world, trial, open }: View, id: EntityId): Mood {
  const machine = machines[id];
  if (machine.layout.wires.length === 0) return id === open ? 'awake' : 'asleep';
  if (trial?.status === 'done') return 'happy';
  if (isBroken(machine)) return 'dizzy';
  const { effort, touching } = world.bodies[id];
  if (touching || (trial?.status === 'failed' && id === open)) return 'sad';
  return Object.values(effort).some((amount = 0) => amount > 0) ? 'happy' : 'awake';
}
