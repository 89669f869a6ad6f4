import type { Flight } from '../rules/flight.ts';
import { LIFT_OFF, type Move } from '../rules/move.ts';
import { NO_WAY } from '../rules/navigator.ts';
import type { State } from '../rules/state.ts';
import { listCargo, plural, tellDefeat, zoneName } from '../rules/wording.ts';
import { sum, type World } from '../rules/world.ts';
import type { Mood } from './art/face.tsx';

export interface Line {
  readonly kind: 'brief' | 'hint' | 'defeat' | 'win';
  readonly mood: Mood;
  readonly text: string;
}

/** The move that came with a hint, unless the hint is that no move helps. */
export function adviceOf(hint: Move | undefined, remark: string | undefined): Move | undefined {
  return remark === NO_WAY.lost || remark === NO_WAY.unknown ? undefined : hint;
}

export function tellWin({ level }: World, { flights }: State): string {
  return level.story?.debrief || `Delivered in ${plural(flights, 'flight')}.`;
}

export function tellFlight(world: World, { to, load }: Flight): string {
  return `${zoneName(world, to)}${sum(load) > 0 ? ` with ${listCargo(world, load)}` : ', empty'}`;
}

/** What Bosun has to say now. */
export function lineOf(
  world: World,
  state: State,
  mayLiftOff: boolean,
  hint?: Move,
  remark?: string,
): Line {
  if (state.defeat)
    return { kind: 'defeat', mood: 'scared', text: tellDefeat(world, state.defeat) };
  if (state.won) return { kind: 'win', mood: 'happy', text: 'Delivered. Mind the ramp.' };
  const advice = adviceOf(hint, remark);
  if (mayLiftOff)
    return { kind: 'hint', mood: 'happy', text: 'Every slot is full. Lift off, Captain!' };
  if (advice && advice !== LIFT_OFF) {
    return {
      kind: 'hint',
      mood: 'happy',
      text: `Fly to ${tellFlight(world, advice)}. ${remark ?? ''}`,
    };
  }
  if (remark) return { kind: 'hint', mood: 'sad', text: remark };
  const brief =
    world.level.story?.brief || `Fill every slot at ${zoneName(world, world.goal)}, and lift off.`;
  return { kind: 'brief', mood: 'calm', text: brief };
}
