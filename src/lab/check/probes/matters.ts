import { digest } from '../../../engine/digest.ts';
import { cloneData, sameData } from '../../../engine/json.ts';
import { Rng } from '../../../engine/rng.ts';
import type { Rules, Seat } from '../../../engine/rules.ts';
import { Stepper } from '../../../engine/stepper.ts';
import { listMoves, reaches } from '../../../engine/turns.ts';
import type { Turn } from '../subject.ts';

const LINES = 3;
const LINE_LENGTH = 300;
const REDRAWS = 32;

/**
 * Whether a seat would ever come to tell two states apart, in a few lines of random play. If not,
 * they differ only in something like a tally, or cards that are never drawn.
 */
export function matters(rules: Rules, states: readonly unknown[], seat: Seat, rng: Rng): boolean {
  try {
    for (let line = 0; line < LINES; line++) if (partsLater(rules, states, seat, rng)) return true;
  } catch {
    // A state that was pieced together may make no sense to the rules, which then proves nothing.
  }
  return false;
}

function partsLater(rules: Rules, starts: readonly unknown[], seat: Seat, rng: Rng): boolean {
  const seed = `${rng.bits()}`;
  const pair = starts.map((state) => new Stepper(rules, cloneData(state), new Rng(seed)));
  const longest = Math.min(LINE_LENGTH, rules.moveLimit ?? LINE_LENGTH);
  while (pair[0].length < longest && !pair[0].outcome) {
    const mover = pair[0].nextActor;
    const lists = pair.map(({ state }) => listMoves(rules, state, mover));
    const codes = lists.map((moves) => new Set(moves.map((move) => digest(move))));
    const isCommon = (move: unknown) => codes.every((known) => known.has(digest(move)));
    const isTelling = (move: unknown, side: number) =>
      !isCommon(move) && (mover === seat || reaches(pair[side].audience(mover, move), seat));
    if (lists.some((moves, side) => moves.some((move) => isTelling(move, side)))) return true;
    const common = lists[0].filter(isCommon);
    if (common.length === 0) return true;

    const turn = { seat: mover, move: rng.pick(common) };
    const before = rules.chance ? pair.map(({ state }) => cloneData(state)) : [];
    for (const stepper of pair) stepper.step(mover, cloneData(turn.move));
    if (sameData(pair[0].state, pair[1].state)) return false;
    if (sight(pair[0], seat) === sight(pair[1], seat)) continue;
    return pair[0].draws.length === 0 || !couldLookAlike(rules, before, turn, seat);
  }
  return false;
}

function sight({ rules, state, outcome }: Stepper, seat: Seat): number {
  return digest([rules.view(state, seat), outcome ?? rules.actors(state)]);
}

/** A bag gives another token when its list is in another order, but its order is still no secret. */
function couldLookAlike(rules: Rules, before: readonly unknown[], turn: Turn, seat: Seat): boolean {
  const [ones, others] = before.map((state) =>
    Array.from({ length: REDRAWS }, (_, count) => {
      const stepper = new Stepper(rules, cloneData(state), new Rng(`${count}`));
      stepper.step(turn.seat, cloneData(turn.move));
      return sight(stepper, seat);
    }),
  );
  return ones.some((one) => others.includes(one));
}
