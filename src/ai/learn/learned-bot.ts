import type { Bot, Decision } from '../../engine/bot.ts';
import type { Rules, Seat } from '../../engine/rules.ts';
import { listMoves } from '../../engine/turns.ts';
import type { Guide } from '../search/guide.ts';
import { Encoder } from './encoder.ts';
import { Policy, type Manner } from './policy.ts';
import { movesToRead, viewToRead } from './reading.ts';
import { parseStrategy, type Strategy } from './strategy.ts';

/** A strategy, ready to play. */
export interface Learned {
  readonly strategy: Strategy;
  readonly policy: Policy;
}

const MOST_READY = 4;
/** Bots are built afresh for each batch of games, or each move, and reading a strategy takes time. */
const ready = new Map<string, Learned>();

export function learnedFrom(text: string): Learned {
  let learned = ready.get(text);
  if (learned) return learned;
  const strategy = parseStrategy(text, 'The learned strategy');
  learned = {
    strategy,
    policy: new Policy(new Encoder(strategy.model.layout), strategy.model.weights),
  };
  if (ready.size >= MOST_READY) ready.clear();
  ready.set(text, learned);
  return learned;
}

/**
 * How it plays in earnest. It leaves out the unlikely moves that it tried while learning. With
 * secrets it keeps the odds of the rest, as bluffs need them, and without chance some variety.
 */
export function mannerFor({ hidden, chance }: Rules): Manner {
  if (hidden) return { sharpness: 1, floor: 0.25 };
  return { sharpness: chance ? 4 : 1.5, floor: 0.1 };
}

/** Plays by the policy alone. */
export function policyBot<State, Move, View>(
  policy: Policy,
  rules: Rules,
  manner = mannerFor(rules),
): Bot<State, Move, View> {
  return {
    decide({ view, seat, moves }, rng): Decision<Move> {
      const choose = () =>
        policy.choose(viewToRead(rules, view), seat, movesToRead(rules, moves), rng, manner);
      return { move: moves[moves.length > 1 ? choose() : 0], iterations: 0, candidates: [] };
    },
  };
}

/** Steers search. In every state that search imagines, each seat goes by its own view alone. */
export function guideOf(policy: Policy, rules: Rules): Guide {
  const manner = mannerFor(rules);
  const viewOf = (state: unknown, seat: Seat) => viewToRead(rules, rules.view(state, seat));
  return {
    priors: (state, seat, moves) =>
      policy.weigh(viewOf(state, seat), seat, movesToRead(rules, moves)).slice(0, moves.length),
    playoutMove(state, seat, rng) {
      const moves = listMoves(rules, state, seat);
      if (moves.length === 0) throw new Error(`Seat ${seat} is to move, but has no move`);
      return moves[
        moves.length > 1
          ? policy.choose(viewOf(state, seat), seat, movesToRead(rules, moves), rng, manner)
          : 0
      ];
    },
  };
}
