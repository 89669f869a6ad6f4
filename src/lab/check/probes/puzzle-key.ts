// The solver goes on from only the first state that has a key. Nothing is lost if each later one
// leads nowhere that the first doesn't. So a key may leave out symmetries, and moves that are used up.
import { isSolved } from '../../../ai/exact/puzzles/state-space.ts';
import { digestText } from '../../../engine/digest.ts';
import { cloneData } from '../../../engine/json.ts';
import { formatTurn } from '../../../engine/notation.ts';
import { Rng } from '../../../engine/rng.ts';
import type { Rules } from '../../../engine/rules.ts';
import { Stepper } from '../../../engine/stepper.ts';
import { listMoves } from '../../../engine/turns.ts';
import { failure, type Finding } from '../finding.ts';
import { placesOf, differingPlaces } from './places.ts';
import { record } from './recording.ts';
import type { Subject } from '../subject.ts';

/** For each game that was asked for. */
const MOVES_MADE = 2000;
const MOST_MOVES_MADE = 200_000;
/** A move counter makes the same few positions new for ever. */
const DEEPEST = 100;
const STATES_AT_A_TIME = 50;
const WON = Symbol('won');

interface Node {
  readonly state: unknown;
  readonly depth: number;
  readonly parent?: Node;
  readonly turn?: string;
}

type Key = number | string | typeof WON;

export function mergingKey(subject: Subject): Finding[] {
  const { rules, watch, opening, trail } = subject;
  const keyOf = (state: unknown) => rules.puzzle?.key?.(state) ?? '';
  if (!rules.puzzle?.key || rules.chance) return [];
  const { seed, steps } = watch(() => record(subject, 0, 0));
  const start: Node = { state: steps[steps.length - 1].state, depth: 0 };
  if (rules.outcome(start.state)) return [];
  const movesTo = (last: Node): string[] => {
    const turns: string[] = [];
    for (let node = last; node.parent; node = node.parent) turns.push(node.turn ?? '');
    return [...opening, ...turns.reverse()];
  };
  const queue = [start];
  const known = new Set([digestText(start.state)]);
  const firsts = new Map<Key, { node: Node; leadsTo: Set<Key> }>();
  let budget = Math.min(MOST_MOVES_MADE, MOVES_MADE * subject.games);

  const merged = (node: Node, first: Node, cause: string) => {
    const places = placesOf([node.state, first.state], rules.seats);
    const names = differingPlaces(places, node.state, first.state).map(({ name }) => name);
    const other = first.parent ? `the state after ${movesTo(first).join(' ')}` : 'the first state';
    const message = `puzzle.key gives this state the same key as ${other}, but ${cause}, so solve may miss solutions or call the puzzle unsolvable. They differ in ${names.slice(0, 4).join(', ')}. Put all that decides the future into the key, or leave key out`;
    return failure('puzzle', message, { seed, moves: movesTo(node) });
  };
  const visit = (node: Node): Finding | undefined => {
    if (node.depth > DEEPEST) return undefined;
    trail.moves = movesTo(node);
    const key = keyOf(node.state);
    const first = firsts.get(key) ?? { node, leadsTo: new Set<Key>([key]) };
    firsts.set(key, first);
    for (const next of successors(rules, node)) {
      budget--;
      const outcome = rules.outcome(next.state);
      if (outcome && !isSolved(rules, outcome)) continue;
      const target = outcome ? WON : keyOf(next.state);
      if (first.node === node) first.leadsTo.add(target);
      if (!first.leadsTo.has(target)) {
        const result = outcome ? 'wins' : 'leads somewhere new';
        return merged(node, first.node, `only here is there a move, ${next.turn}, that ${result}`);
      }
      const code = outcome ? undefined : digestText(next.state);
      if (code === undefined || known.has(code)) continue;
      known.add(code);
      queue.push(next);
    }
    return undefined;
  };

  let done = 0;
  while (done < queue.length && budget > 0) {
    const batch = queue.slice(done, done + STATES_AT_A_TIME);
    done += batch.length;
    const [found] = watch(() => batch.flatMap((node) => (budget > 0 && visit(node)) || []));
    if (found) return [found];
  }
  const isConstant = firsts.size === 1 && done < queue.length;
  return isConstant ? [merged(queue[1], start, `so it does for all ${done} that were tried`)] : [];
}

function* successors(rules: Rules, parent: Node): Generator<Required<Node>> {
  const actors = rules.actors(parent.state);
  const stepper = new Stepper(rules, parent.state, new Rng(''));
  for (const seat of actors.filter((actor) => !rules.unscored?.includes(actor))) {
    for (const move of listMoves(rules, parent.state, seat)) {
      stepper.restart(cloneData(parent.state));
      stepper.step(seat, move);
      const turn = formatTurn(seat, rules.notation.format(move), actors.length === 1);
      yield { state: stepper.state, depth: parent.depth + 1, parent, turn };
    }
  }
}
