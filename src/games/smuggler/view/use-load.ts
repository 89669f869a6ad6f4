import { useState } from 'react';
import { overflow } from '../rules/slots.ts';
import type { State } from '../rules/state.ts';
import type { Manifest, World } from '../rules/world.ts';
import { chirp } from './sounds.ts';

/** The load that the player is putting together. Nothing is a move until the ship flies. */
export function useLoad(world: World, state: State, step: number, brought: Manifest | undefined) {
  const manifest = state.zones[state.at];
  const { capacity } = world.level.ship;
  // Cargo types in the order of boarding, so that a full hold puts off whoever came first.
  const [draft, setDraft] = useState<{ step: number; queue: readonly number[] }>();
  const unslotted = overflow(world.places[state.at], manifest, brought ?? manifest).flatMap(
    (count, type) => Array.from({ length: count }, () => type),
  );
  const queue = draft?.step === step ? draft.queue : unslotted;
  const load = world.types.map((_, type) => queue.filter((one) => one === type).length);
  const change = (type: number, boarding: boolean, next: readonly number[]) => {
    chirp(type, boarding);
    setDraft({ step, queue: next });
  };
  const mayAdd = (type: number) => load[type] < Math.min(manifest[type], capacity);
  const add = (type: number) => {
    if (!mayAdd(type)) return;
    const bumped = queue.length < capacity ? -1 : queue.findIndex((one) => one !== type);
    change(type, true, [...queue.filter((_, place) => place !== bumped), type]);
  };
  return {
    load,
    /** Whether the player has changed it since the landing. */
    touched: draft?.step === step,
    add,
    remove: (type: number) => change(type, false, queue.toSpliced(queue.lastIndexOf(type), 1)),
    /** One more aboard while there is room, and after that none. */
    cycle(this: void, type: number) {
      if (load[type] === 0 || (mayAdd(type) && queue.length < capacity)) add(type);
      else
        change(
          type,
          false,
          queue.filter((one) => one !== type),
        );
    },
    clear: () => change(0, false, []),
  };
}

export type Loading = ReturnType<typeof useLoad>;
