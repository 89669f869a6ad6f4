import type { Seat } from '../../../engine/index.ts';
import type { Direction } from './compass.ts';
import type { Size } from './maze.ts';
import type { Call } from './move.ts';

/** What the call-outs at this gate add up to. Everyone has it, and it is all that bots remember. */
export interface Heard {
  /** By piece: the corner last called for it. */
  readonly goals: readonly (number | null)[];
  /** Containers, in rising order. */
  readonly avoid: readonly number[];
  readonly order: readonly number[] | null;
  /** The piece last named, and the directions called since. */
  readonly piece: number | null;
  readonly legs: readonly { readonly direction: Direction; readonly cells: number }[];
  readonly last: { readonly seat: Seat; readonly call: Call } | null;
}

export const SILENCE: Heard = {
  goals: [null, null, null, null],
  avoid: [],
  order: null,
  piece: null,
  legs: [],
  last: null,
};

export function hear(before: Heard, size: Size, seat: Seat, call: Call): Heard {
  const heard = { ...before, last: { seat, call } };
  switch (call.kind) {
    case 'piece':
      return { ...heard, piece: call.piece, legs: [] };
    case 'again':
      return { ...heard, piece: null, legs: [] };
    case 'go':
      return { ...heard, legs: [...heard.legs, { direction: call.direction, cells: call.cells }] };
    case 'goal':
      return { ...heard, goals: heard.goals.with(call.piece, call.corner) };
    case 'avoid':
    case 'clear': {
      const container = call.row * size.width + call.column;
      const others = heard.avoid.filter((other) => other !== container);
      return {
        ...heard,
        avoid: call.kind === 'clear' ? others : [...others, container].sort((a, b) => a - b),
      };
    }
    case 'order':
      return { ...heard, order: call.pieces };
    case 'need':
    case 'where':
      return heard;
  }
}

/** The called directions, one for each press. */
export function calledSteps({ legs }: Heard): Direction[] {
  return legs.flatMap(({ direction, cells }) => new Array<Direction>(cells).fill(direction));
}
