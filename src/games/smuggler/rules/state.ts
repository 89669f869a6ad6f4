import { entryOf } from './level.ts';
import type { Manifest, World } from './world.ts';

/** What goes wrong within one manifest. Cargo types are given by number. */
export type Trouble =
  | {
      readonly kind: 'eaten' | 'outnumbered';
      readonly threat: number;
      readonly victim: number;
      /** Head counts, with quirks and effects counted in. */
      readonly threats: number;
      readonly victims: number;
    }
  | { readonly kind: 'lonely'; readonly victim: number }
  | {
      readonly kind: 'caught';
      readonly victim: number;
      readonly cover: number;
      readonly needed: number;
    }
  | { readonly kind: 'betrayed'; readonly victim: number; readonly threat: number }
  | { readonly kind: 'stranded' };

export type Defeat = Trouble & { readonly place: number | 'hold' };

export interface State {
  /**
   * Each zone's manifest. The hold of a landed ship is counted with its zone, since the next move
   * picks a whole load afresh.
   */
  readonly zones: Manifest[];
  at: number;
  flights: number;
  defeat: Defeat | null;
  won: boolean;
}

export function firstState({ level, types, start }: World): State {
  const zones = level.zones.map((zone) => types.map((id) => entryOf(zone.cargo, id) ?? 0));
  return { zones, at: start, flights: 0, defeat: null, won: false };
}

/** A flight replaces manifests and never changes one, so copies can share them. */
export function copyState({ zones, at, flights, defeat, won }: State): State {
  return { zones: zones.slice(), at, flights, defeat, won };
}
