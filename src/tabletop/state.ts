import { cloneData } from '../engine/json.ts';
import type { Outcome, Seat } from '../engine/rules.ts';
import { cloneMemory, type Memory } from './knowledge/memory.ts';

/** A choice or an effect that comes before the flow goes on. It is never changed, so copies share it. */
export interface Task {
  readonly seat: Seat;
  readonly actions: readonly number[];
  readonly mode: 'must' | 'may' | 'later';
  readonly asker: Seat;
  /** What its action is given. A piece is kept as its id. */
  readonly given: readonly (string | number | boolean | { readonly id: string })[];
  readonly prompt: string | null;
  /** The tasks that one effect set have the same depth. */
  readonly depth: number;
}

/** Where the game stands. Everyone knows all of it. */
export interface Flow {
  /** The place in the compiled round. */
  at: number;
  round: number;
  turn: Seat;
  first: Seat;
  /** Whether the rest of this turn's choices are skipped. */
  isEnding: boolean;
  /** For each step that repeats: how often it has. */
  counts: number[];
  /** For each `turns` step: whose turn it was before, then the seats still to come, the next one last. */
  queues: Seat[][];
  // These are replaced, and never changed in place.
  tasks: readonly Task[];
  waiting: readonly Seat[];
  /** The seats that have made their secret choice, while others are waited for. */
  committed: readonly Seat[];
  out: readonly Seat[];
  outcome: Outcome | null;
}

export interface State {
  /** For each zone: its pieces, bottom first. Each is its kind times two, plus one if it was turned up. */
  places: number[][];
  numbers: number[];
  /** For each set of dice: the places of their faces, in rising order. */
  dice: number[][];
  data: unknown[];
  flow: Flow;
  /** By seat: the move that it has half made, or has made in secret while others still choose. */
  chosen: (string | null)[];
  /** How often each seat chose each card for each action. */
  uses: number[];
  /** For each seat, then what everyone knows. There are none without hidden cards, or once the game is over. */
  memories: Memory[] | null;
}

const copyOf = (list: readonly number[]) => list.slice();

export function cloneFlow(flow: Flow): Flow {
  const { at, round, turn, first, isEnding, tasks, waiting, committed, out, outcome } = flow;
  const [counts, queues] = [flow.counts.slice(), flow.queues.map(copyOf)];
  return {
    at,
    round,
    turn,
    first,
    isEnding,
    counts,
    queues,
    tasks,
    waiting,
    committed,
    out,
    outcome,
  };
}

export function cloneState(state: State): State {
  return {
    places: state.places.map(copyOf),
    numbers: state.numbers.slice(),
    dice: state.dice.map(copyOf),
    data: cloneData(state.data),
    flow: cloneFlow(state.flow),
    chosen: state.chosen.slice(),
    uses: state.uses.slice(),
    memories: state.memories?.map(cloneMemory) ?? null,
  };
}
