import { Fault, faultOf } from './fault.ts';
import { isList, isRecord } from './json.ts';
import type { Emit, Outcome, Rules, Seat } from './rules.ts';

/**
 * The same rules, except that an error names the function that threw it, and an answer that breaks
 * the contract is refused at once. Search runs the bare rules, and these only to explain a fault.
 */
export function strictRules<State, Move, View, Event>(
  bare: Rules<State, Move, View, Event>,
): Rules<State, Move, View, Event> {
  const rules = withNames(bare);
  return {
    ...rules,
    setup(rng) {
      const state = rules.setup(rng);
      if (typeof state === 'object' && state !== null) return state;
      const problem = `setup must return an object, which apply can change in place, not ${shown(state)}`;
      throw new Fault('state', problem);
    },
    actors: (state) => checkActors(rules.actors(state), rules.seats),
    moves(state, seat, out) {
      const before = out.length;
      const returned: unknown = rules.moves(state, seat, out);
      if (out.length > before) return;
      const advice = isList(returned)
        ? 'It must push them onto its third argument, not return them'
        : 'Either outcome must end the game here, or the seat needs a move such as a pass';
      throw new Fault('has-move', `Seat ${seat} may move, but moves lists none. ${advice}`);
    },
    apply(state, seat, move, rng, emit) {
      const returned: unknown = rules.apply(state, seat, move, rng, emit && strictEmit(emit));
      if (isAnotherState(returned, state)) {
        throw new Fault('state', 'apply must change the state in place, not return a new one');
      }
    },
    outcome: (state) => checkOutcome(rules.outcome(state), rules.seats),
  };
}

function strictEmit<Event>(emit: Emit<Event>): Emit<Event> {
  return (event, visibility) => {
    if (isRecord(visibility) && isAudience(visibility.to)) return emit(event, visibility);
    throw new Error('emit needs a second argument that says who sees the event, such as PUBLIC');
  };
}

export const isAudience = (to: unknown) => to === 'all' || isList(to);

function checkActors(actors: readonly Seat[], seats: number): readonly Seat[] {
  if (!isList(actors)) {
    throw new Fault('has-move', `actors must return a list of seats, not ${shown(actors)}`);
  }
  if (actors.length === 0) {
    throw new Fault('has-move', 'The game is not over, but actors names no seat');
  }
  for (const seat of actors) {
    if (Number.isInteger(seat) && seat >= 0 && seat < seats) continue;
    const problem = `actors names seat ${shown(seat)}, but seats go from 0 to ${seats - 1}`;
    throw new Fault('has-move', problem);
  }
  return actors;
}

function checkOutcome(outcome: Outcome | undefined, seats: number): Outcome | undefined {
  if (!outcome) return undefined;
  const { scores, reason } = outcome;
  const isScore = (score: unknown) => typeof score === 'number' && score >= 0 && score <= 1;
  const hasScores = isList(scores) && scores.length === seats && scores.every(isScore);
  if (hasScores && typeof reason === 'string') return outcome;
  throw new Fault(
    'outcome',
    `outcome must give a reason and a score from 0 to 1 for each seat, not ${shown(outcome)}`,
  );
}

function isAnotherState(returned: unknown, state: unknown): boolean {
  if (returned === state || !isRecord(returned) || !isRecord(state)) return false;
  return Object.keys(state).every((key) => key in returned);
}

export function shown(value: unknown): string {
  return (JSON.stringify(value) ?? 'undefined').slice(0, 200);
}

function withNames<T extends object>(rules: T): T {
  return wrapRules(rules, (name, call) => {
    try {
      return call();
    } catch (cause) {
      // Throwing is how it refuses a text.
      throw name === 'notation.parse' ? cause : faultOf(name, cause);
    }
  });
}

const GROUPS = ['notation', 'hidden', 'fast', 'puzzle', 'cutoff', 'statistics', 'features'];

/** The same rules, with `around` standing in for each function. Names are like `hidden.sample`. */
export function wrapRules<T extends object>(
  members: T,
  around: (name: string, call: () => unknown) => unknown,
  prefix = '',
): T {
  const wrapped = { ...members };
  for (const key of Object.keys(members)) {
    const member: unknown = Reflect.get(members, key);
    const name = prefix + key;
    if (GROUPS.includes(name) && isRecord(member)) {
      Reflect.set(wrapped, key, wrapRules(member, around, `${name}.`));
    } else if (typeof member === 'function') {
      Reflect.set(wrapped, key, (...given: unknown[]) =>
        around(name, (): unknown => Reflect.apply(member, members, given)),
      );
    }
  }
  return wrapped;
}
