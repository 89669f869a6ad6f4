// Plain tic-tac-toe, as small as a game can be: no options, view or notation of its own.
const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'].map((line) =>
  [...line].map(Number),
);

export default {
  id: 'tic-tac-toe',
  rules: () => ({
    seats: 2,
    setup: () => ({ cells: Array(9).fill(null), turn: 0 }),
    actors: (state) => [state.turn],
    moves(state, _seat, out) {
      state.cells.forEach((owner, cell) => owner === null && out.push(cell));
    },
    apply(state, seat, cell) {
      state.cells[cell] = seat;
      state.turn = 1 - seat;
    },
    outcome({ cells, turn }) {
      const mover = 1 - turn;
      if (LINES.some((line) => line.every((cell) => cells[cell] === mover))) {
        return { scores: mover === 0 ? [1, 0] : [0, 1], reason: 'line' };
      }
      return cells.includes(null) ? undefined : { scores: [0.5, 0.5], reason: 'full' };
    },
  }),
};
