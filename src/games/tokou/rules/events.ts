import type { Seat } from '../../../engine/index.ts';
import type { Kind } from './kinds.ts';
import type { Standing } from './state.ts';

/** `blocked`: guard took all of the damage. `stunned`: the card was lost. */
export type Result = 'landed' | 'blocked' | 'dodged' | 'parried' | 'stunned';

/** Every event is public. `after` has both fighters as the event leaves them. */
export type Event =
  | { readonly type: 'ready'; readonly seat: Seat }
  | {
      readonly type: 'reveal';
      readonly turn: number;
      readonly initiative: Seat;
      readonly plans: readonly (readonly Kind[])[];
      readonly after: readonly Standing[];
    }
  | {
      readonly type: 'attack';
      readonly seat: Seat;
      readonly kind: Kind;
      /** The id of the combo that it finished. */
      readonly combo: string | null;
      readonly result: Result;
      readonly after: readonly Standing[];
    }
  | { readonly type: 'burn'; readonly seat: Seat; readonly after: readonly Standing[] }
  | { readonly type: 'fall'; readonly seat: Seat; readonly after: readonly Standing[] };
