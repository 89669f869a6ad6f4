// Solves the first ring of Endless's sudden death, by the game's own rules.
import type * as Endless from '../../src/games/endless/rules/index.ts';
import { pushLinesThrough } from '../../src/games/endless/rules/lines.ts';
import { markAt } from '../../src/games/endless/rules/move.ts';
import { cloneState, EMPTY, type State } from '../../src/games/endless/rules/state.ts';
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
  const makesLine = (marks: readonly number[], tile: number, seat: number) => {
    const lines: number[] = [];
    pushLinesThrough(marks, tile, seat, length, lines);
    return lines.length > 0;
  };
  /** Whether `seat` can force a win before the board grows again. */
  const forcesWin = (state: State, seat: number): boolean => {
    if (state.ending !== null || state.radius > 2) return state.players[seat].claimed.length > 0;
    const { marks, free, turn } = state;
    const key = seat + marks.join('');
    const earlier = known.get(key);
    if (earlier !== undefined) return earlier;
    // There is no win if even all the empty tiles would make no line.
    const atBest = marks.map((owner) => (owner === EMPTY ? seat : owner));
    if (!free.some((tile) => makesLine(atBest, tile, seat))) return false;
    // A player who can win does, and one who is threatened blocks.
    const winning = (player: number) => free.find((tile) => makesLine(marks, tile, player));
    const forced = winning(turn) ?? winning(1 - turn);
    const tiles = forced === undefined ? free : [forced];
    const wins = (tile: number) => forcesWin(after(state, tile), seat);
    const result = turn === seat ? tiles.some(wins) : tiles.every(wins);
    known.set(key, result);
    return result;
  };
  return {
    winsAtOnce: board.turn === 1 && board.free.some((tile) => after(board, tile).ending !== null),
    isDrawn: () => !forcesWin(board, 0) && !forcesWin(board, 1),
  };
}
