// The checks of what search and the solver use. They would run into simpler faults, so they come second.
import { isSolved } from '../../ai/exact/puzzles/state-space.ts';
import { search } from '../../ai/search/search.ts';
import { cloneData, sameData } from '../../engine/json.ts';
import { Rng } from '../../engine/rng.ts';
import { ENDLESS_AFTER, listMoves, nextActor } from '../../engine/turns.ts';
import { difference } from './plain-data.ts';
import { eachMove, type Check } from './position.ts';

const SEARCH_ITERATIONS = 12;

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

const fastOverwrite: Check = {
  name: 'fast-paths',
  costly: true,
  run({ rules, state, rng }) {
    if (!rules.fast?.overwrite) return undefined;
    const spare = cloneData(state);
    for (let played = 0; played < ENDLESS_AFTER && !rules.outcome(spare); played++) {
      const seat = nextActor(rules, spare);
      rules.apply(spare, seat, rng.pick(listMoves(rules, spare, seat)), rng);
    }
    rules.fast.overwrite(spare, state);
    return difference('fast.overwrite gives a different state', state, spare);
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

export const SEARCH_CHECKS: readonly Check[] = [
  readOnlySearch,
  fastPlayout,
  fastOverwrite,
  puzzleKey,
  estimate,
];
