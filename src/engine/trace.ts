import { Fault } from './fault.ts';
import { formatTurn } from './notation.ts';
import type { Rules } from './rules.ts';
import { strictRules } from './strict.ts';
import { cloneState } from './turns.ts';

interface Step {
  readonly before: Step | undefined;
  readonly turn: string;
}

/**
 * Finds out why some work on the rules threw. `redo` does that work again, from the same start and
 * with the same Rng, on rules that remember how each state was reached. So a search that goes well
 * pays nothing for the report of one that doesn't.
 */
export function explainFault<State, Move, View>(
  rules: Rules<State, Move, View>,
  error: unknown,
  redo: (traced: Rules<State, Move, View>) => unknown,
): unknown {
  const { traced, line } = traceRules(rules);
  try {
    redo(traced);
  } catch (fault) {
    if (!(fault instanceof Fault)) return error;
    const moves = line();
    if (moves.length === 0) return fault;
    const imagined = `${fault.problem}, when a bot imagined the further moves "${moves.join(' ')}"`;
    // With chance or secrets, the match's own seed would deal something else along this line.
    if (rules.chance || rules.hidden) return new Fault(fault.kind, imagined, { cause: fault });
    return Object.assign(fault, { message: imagined, line: moves });
  }
  return error;
}

function traceRules<State, Move, View>(bare: Rules<State, Move, View>) {
  const rules = strictRules(bare);
  const steps = new WeakMap<object, Step | undefined>();
  let latest: Step | undefined;
  const visit = (state: State) => {
    latest = state instanceof Object ? steps.get(state) : undefined;
    return state;
  };
  const keep = (state: State) => {
    if (state instanceof Object) steps.set(state, latest);
    return state;
  };
  const traced: Rules<State, Move, View> = {
    ...rules,
    actors: (state) => rules.actors(visit(state)),
    moves: (state, seat, out) => rules.moves(visit(state), seat, out),
    outcome: (state) => rules.outcome(visit(state)),
    apply(state, seat, move, rng) {
      const alone = rules.actors(visit(state)).length === 1;
      latest = { before: latest, turn: formatTurn(seat, rules.notation.format(move), alone) };
      rules.apply(keep(state), seat, move, rng);
    },
    // These shortcuts skip the moves that are to be remembered.
    fast: {
      ...rules.fast,
      playout: undefined,
      overwrite: undefined,
      clone: (state) => keep(cloneState(rules, visit(state))),
    },
    puzzle: rules.puzzle && { ...rules.puzzle, restore: undefined },
  };
  const line = () => {
    const turns: string[] = [];
    for (let step = latest; step; step = step.before) turns.push(step.turn);
    return turns.reverse();
  };
  return { traced, line };
}
