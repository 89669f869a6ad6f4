// What `check` asks of each position. A check returns what is wrong, or nothing.
import { search } from '../../ai/search/search.ts';
import { isSolved } from '../../ai/exact/state-space.ts';
import { cloneData, firstDifference, isList, isRecord, sameData } from '../../engine/json.ts';
import { Rng } from '../../engine/rng.ts';
import type { Rules, Seat } from '../../engine/rules.ts';
import { cloneState, ENDLESS_AFTER, isLegal, listMoves, nextActor } from '../../engine/turns.ts';

export interface Position {
  readonly rules: Rules;
  /** The checks' own copy of the state. */
  readonly state: unknown;
  readonly actors: readonly Seat[];
  readonly rng: Rng;
}

export interface Check {
  readonly name: string;
  /** A costly check looks at only some positions of each game. */
  readonly costly?: boolean;
  run(position: Position): string | undefined;
}

const SEARCH_ITERATIONS = 12;
const MOVES_TRIED = 200;

export function difference(what: string, expected: unknown, actual: unknown): string | undefined {
  const path = firstDifference(expected, actual);
  return path && `${what}${path.length > 0 ? `, at ${path.join('.')}` : ''}`;
}

function firstProblem<T>(items: Iterable<T>, test: (item: T) => string | undefined) {
  for (const item of items) {
    const problem = test(item);
    if (problem !== undefined) return problem;
  }
  return undefined;
}

const throughJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value) ?? 'null');
const allSeats = (rules: Rules) => Array.from({ length: rules.seats }, (_, seat) => seat);

function eachMove(
  { rules, state, actors }: Position,
  test: (move: unknown, seat: Seat) => string | undefined,
) {
  return firstProblem(actors, (seat) =>
    firstProblem(listMoves(rules, state, seat).slice(0, MOVES_TRIED), (move) => test(move, seat)),
  );
}

function lostInJson(what: string, value: unknown): string | undefined {
  const stored = throughJson(value);
  const problem = difference(`${what} changes when stored as JSON`, value, stored);
  if (problem === undefined) return undefined;
  const lost = firstDifference(value, stored)?.reduce<unknown>(
    (holder, key) => (isList(holder) ? holder[Number(key)] : isRecord(holder) && holder[key]),
    value,
  );
  if (isRecord(lost)) {
    return `${problem}, which is a ${lost.constructor.name}. Use plain objects and arrays`;
  }
  return typeof lost === 'number' || lost === undefined ? `${problem}, which is ${lost}` : problem;
}

const json: Check = {
  name: 'json',
  run(position) {
    const { rules, state } = position;
    const views = [...allSeats(rules), 'spectator' as const].map((viewer) =>
      rules.view(state, viewer),
    );
    return (
      lostInJson('The state', state) ??
      firstProblem(views, (view) => lostInJson('A view', view)) ??
      eachMove(position, (move) => lostInJson('A move', move))
    );
  },
};

const nextIsActor: Check = {
  name: 'has-move',
  run: ({ rules, state, actors }) =>
    actors.length === 0 || actors.includes(nextActor(rules, state))
      ? undefined
      : 'nextActor names a seat that actors does not',
};

const notation: Check = {
  name: 'notation',
  run: (position) =>
    eachMove(position, (move) => {
      const text = position.rules.notation.format(move);
      if (!/^\S+$/.test(text))
        return `notation.format gives "${text}", which is empty or has white space`;
      return difference(
        `notation.parse reads "${text}" as another move`,
        move,
        position.rules.notation.parse(text),
      );
    }),
};

const readOnly: Check = {
  name: 'read-only',
  run({ rules, state, actors }) {
    const before = cloneData(state);
    const calls: Record<string, () => unknown> = {
      outcome: () => rules.outcome(state),
      view: () => allSeats(rules).map((viewer) => rules.view(state, viewer)),
      moves: () => actors.map((actor) => listMoves(rules, state, actor)),
      actors: () => actors.length > 0 && rules.actors(state),
    };
    return firstProblem(Object.entries(calls), ([name, call]) => {
      call();
      return difference(`${name} changed the state that it was given`, before, state);
    });
  },
};

const readOnlySearch: Check = {
  name: 'read-only',
  costly: true,
  run({ rules, state, actors: [seat], rng }) {
    if (seat === undefined) return undefined;
    const before = cloneData(state);
    const observation = {
      seat,
      state,
      view: rules.view(state, seat),
      moves: listMoves(rules, state, seat),
    };
    search(rules, observation, { iterations: SEARCH_ITERATIONS }, rng);
    return difference(
      'search changed the state that it was given, so fast.clone or hidden.sample shares data with it',
      before,
      state,
    );
  },
};

const fastMoves: Check = {
  name: 'fast-paths',
  run(position) {
    const { rules, state, actors, rng } = position;
    const illegalRandomMove = (seat: Seat) => {
      const move = rules.fast?.randomMove?.(state, seat, rng);
      if (move === undefined || isLegal(rules, state, seat, move)) return undefined;
      return `fast.randomMove gives ${JSON.stringify(move)}, which is not legal`;
    };
    const refusedListedMove = (move: unknown, seat: Seat) =>
      rules.isLegal?.(state, seat, move) === false
        ? `isLegal refuses ${JSON.stringify(move)}, which moves lists`
        : undefined;
    return (
      difference('fast.clone gives a different state', state, cloneState(rules, state)) ??
      firstProblem([...actors, ...actors, ...actors], illegalRandomMove) ??
      (rules.isLegal && eachMove(position, refusedListedMove))
    );
  },
};

const fastPlayout: Check = {
  name: 'fast-paths',
  costly: true,
  run({ rules, state, rng }) {
    if (!rules.fast?.playout) return undefined;
    if (!rules.fast.randomMove)
      return 'fast.playout needs fast.randomMove, which says what it must do';
    const seed = `${rng.bits()}`;
    const fast = cloneData(state);
    rules.fast.playout(fast, new Rng(seed));
    const plain = cloneData(state);
    const stream = new Rng(seed);
    for (let played = 0; played < ENDLESS_AFTER && !rules.outcome(plain); played++) {
      const seat = nextActor(rules, plain);
      rules.apply(plain, seat, rules.fast.randomMove(plain, seat, stream), stream);
    }
    return difference('fast.playout ends differently from randomMove and apply', plain, fast);
  },
};

const sample: Check = {
  name: 'sample',
  run({ rules, state, actors, rng }) {
    const { hidden } = rules;
    if (!hidden) return undefined;
    return firstProblem(actors, (seat) => {
      const view = cloneData(rules.view(state, seat));
      const invented = hidden.sample(cloneData(view), seat, rng);
      const sameMoves = sameData(listMoves(rules, state, seat), listMoves(rules, invented, seat));
      return (
        difference(
          `hidden.sample gives seat ${seat} a different view`,
          view,
          rules.view(invented, seat),
        ) ??
        (sameMoves
          ? undefined
          : `hidden.sample gives seat ${seat} different legal moves, so they depend on a secret`)
      );
    });
  },
};

const puzzleKey: Check = {
  name: 'puzzle',
  run({ rules, state, actors }) {
    const { puzzle } = rules;
    if (!puzzle?.key || actors.length === 0) return undefined;
    const key = puzzle.key(state);
    if (typeof key !== 'string' && !Number.isSafeInteger(key))
      return `puzzle.key gives ${key}, which is neither text nor a safe integer`;
    if (!puzzle.restore) return undefined;
    const restored = puzzle.restore(key);
    const movesOf = (one: unknown) => actors.map((seat) => listMoves(rules, one, seat));
    return puzzle.key(restored) === key && sameData(movesOf(state), movesOf(restored))
      ? undefined
      : 'puzzle.restore gives a state with another key or other legal moves';
  },
};

const estimate: Check = {
  name: 'puzzle',
  costly: true,
  run(position) {
    const { rules, state, rng } = position;
    const guess = (one: unknown) => rules.puzzle?.estimate?.(one) ?? 0;
    if (!rules.puzzle?.estimate) return undefined;
    return eachMove(position, (move, seat) => {
      const next = cloneData(state);
      rules.apply(next, seat, move, rng);
      const ending = rules.outcome(next);
      if (ending && !isSolved(rules, ending)) return undefined;
      const after = ending ? 0 : guess(next);
      if (guess(state) <= after + 1) return undefined;
      return `puzzle.estimate falls from ${guess(state)} to ${after} in the one move ${rules.notation.format(move)}`;
    });
  },
};

/** Simpler checks come first, so that a fault is told by its own name. */
export const POSITION_CHECKS: readonly Check[] = [
  json,
  readOnly,
  nextIsActor,
  notation,
  fastMoves,
  sample,
];

export const SEARCH_CHECKS: readonly Check[] = [readOnlySearch, fastPlayout, puzzleKey, estimate];
