// A fork is a recorded game with one random number or one move changed, and the rest kept. Both are
// real games, so whatever a viewer can't tell apart in them is really hidden from that viewer.
import { sameData } from '../../../engine/json.ts';
import { Rng } from '../../../engine/rng.ts';
import type { Rules, Viewer } from '../../../engine/rules.ts';
import { isLegal, listMoves, reaches } from '../../../engine/turns.ts';
import { allViewers } from '../position.ts';
import { takeStep, type Recording, type Step } from './recording.ts';

const FORKS_OF_CHANCE = 6;
const FORKS_OF_MOVES = 3;
const STEPS_FOLLOWED = 30;

/** The two games after the same number of moves, neither of them finished. */
export interface Moment {
  readonly game: Recording;
  readonly at: number;
  readonly real: Step;
  readonly other: Step;
  /** Where the games parted. `told` is who heard of the changed move, if a move was changed. */
  readonly fork: { readonly at: number; readonly told: readonly Viewer[] | undefined };
  /** Who had seen no difference in any view or event before this step. */
  readonly unawareBefore: readonly Viewer[];
  readonly sameView: readonly Viewer[];
  /** Who has still seen none. */
  readonly unaware: readonly Viewer[];
}

export const eventsFor = ({ events }: Step, viewer: Viewer) =>
  events.filter(({ visibility }) => reaches(visibility.to, viewer));

/** Who could not tell the two games apart, even by the moves that they were told of. */
export const inTheDark = ({ unaware, fork }: Moment): Viewer[] =>
  unaware.filter((viewer) => !fork.told?.includes(viewer));

export function momentsOf(rules: Rules, game: Recording): Moment[] {
  const rng = new Rng(`${game.seed}/forks`);
  const { steps } = game;
  const moments: Moment[] = [];
  const byChance = [...steps.keys()].filter((at) => steps[at].drawn > 0);
  for (let count = 0; count < FORKS_OF_CHANCE && byChance.length > 0; count++) {
    // The deal is one step, but holds most of a game's secrets.
    const at = count % 2 === 0 ? byChance[0] : rng.pick(byChance);
    const { turn, rngBefore, drawn } = steps[at];
    const other = takeStep(rules, steps[at - 1]?.state, turn, rngBefore, rng.int(drawn));
    moments.push(...follow(rules, game, { at, told: undefined }, other));
  }
  for (let count = 0; count < FORKS_OF_MOVES && steps.length > 1; count++) {
    const at = 1 + rng.int(steps.length - 1);
    const { turn, rngBefore } = steps[at];
    const before = steps[at - 1].state;
    if (!turn) continue;
    const { seat } = turn;
    const others = listMoves(rules, before, seat).filter((move) => !sameData(move, turn.move));
    if (others.length === 0) continue;
    const move = rng.pick(others);
    const audiences = [turn.move, move].map((one) => rules.hidden?.audience(before, seat, one));
    const told = allViewers(rules).filter(
      (viewer) => viewer === seat || audiences.some((to) => reaches(to ?? 'all', viewer)),
    );
    moments.push(
      ...follow(rules, game, { at, told }, takeStep(rules, before, { seat, move }, rngBefore)),
    );
  }
  return moments;
}

function* follow(rules: Rules, game: Recording, fork: Moment['fork'], first: Step) {
  const mover = fork.told && first.turn?.seat;
  let unawareBefore = allViewers(rules).filter((viewer) => viewer !== mover);
  let other = first;
  for (let at = fork.at; at < fork.at + STEPS_FOLLOWED && unawareBefore.length > 0; at++) {
    const real = game.steps[at];
    const states = [real.state, other.state];
    if (sameData(real.state, other.state) || states.some((state) => rules.outcome(state))) return;
    // Everyone is told who may move.
    if (!sameData(rules.actors(real.state), rules.actors(other.state))) return;
    const sameView = unawareBefore.filter((viewer) =>
      sameData(rules.view(real.state, viewer), rules.view(other.state, viewer)),
    );
    const unaware = sameView.filter((viewer) =>
      sameData(eventsFor(real, viewer), eventsFor(other, viewer)),
    );
    yield { game, at, real, other, fork, unawareBefore, sameView, unaware };
    unawareBefore = unaware;
    const next = game.steps.at(at + 1);
    if (!next?.turn || !isLegal(rules, other.state, next.turn.seat, next.turn.move)) return;
    other = takeStep(rules, other.state, next.turn, next.rngBefore);
  }
}
