// Solves the first ring of Endless's sudden death, by the game's own rules.
import type * as Endless from '../../src/games/endless/rules/index.ts';
import { markAt } from '../../src/games/endless/rules/move.ts';
import { cloneState, type State } from '../../src/games/endless/rules/state.ts';
import { built, engine } from '../../bench/parts/built.ts';

const { endless } = await built<typeof Endless>('games/endless/rules/index');
const rng = new engine.Rng('unused');

function rulesWith(length: number) {
  const options = engine.resolveOptions(endless, {
    mode: 'sudden',
    assist: true,
    lengths: [3, length],
  });
  const rules = endless.rules(options, endless.rulesVersion);
  const after = (state: State, tile: number) => {
    const next = cloneState(state);
    rules.apply(next, state.turn, markAt(tile), rng);
    return next;
  };
  return { rules, after };
}

/** Every way to fill 3×3 without a line. */
export function drawnBoards(): State[] {
  const { rules, after } = rulesWith(3);
  let states = [rules.setup(rng)];
  for (let marks = 0; marks < 9; marks++) {
    const next = states.flatMap((state) => state.free.map((tile) => after(state, tile)));
    const open = next.filter(({ ending }) => ending === null);
    states = [...new Map(open.map((state) => [state.marks.join(), state])).values()];
  }
  return states;
}

export function firstRing(board: State, length: number) {
  const { after } = rulesWith(length);
  const known = new Map<string, boolean>();
  /** Whether `seat` can force a win before the board grows again. */
  const forcesWin = (state: State, seat: number): boolean => {
    if (state.ending !== null || state.radius > 2) return state.players[seat].claimed.length > 0;
    const key = seat + state.marks.join('');
    const wins = (tile: number) => forcesWin(after(state, tile), seat);
    const result =
      known.get(key) ?? (state.turn === seat ? state.free.some(wins) : state.free.every(wins));
    known.set(key, result);
    return result;
  };
  return {
    winsAtOnce: board.turn === 1 && board.free.some((tile) => after(board, tile).ending !== null),
    isDrawn: () => !forcesWin(board, 0) && !forcesWin(board, 1),
  };
}
