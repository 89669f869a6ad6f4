import type { Seat } from '../engine/rules.ts';

/** What a viewer is told as the game goes. A piece or a face that it can't see is `null`. */
export type TableEvent =
  | { readonly type: 'log'; readonly text: string }
  | { readonly type: 'turn'; readonly seat: Seat }
  | {
      readonly type: 'move';
      readonly piece: string | null;
      readonly from: string;
      readonly to: string;
    }
  | { readonly type: 'shuffle'; readonly zone: string }
  | { readonly type: 'show'; readonly zone: string; readonly pieces: readonly string[] }
  | { readonly type: 'flip'; readonly zone: string; readonly place: number; readonly isUp: boolean }
  | {
      readonly type: 'roll';
      readonly dice: string;
      readonly values: readonly (number | string | null)[];
      /** Those of them that were thrown just now. */
      readonly thrown: readonly (number | string | null)[];
    }
  | {
      readonly type: 'count';
      readonly counter: string;
      readonly value: number;
      readonly by: number;
    };
