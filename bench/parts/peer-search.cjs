// Classic Ultimate Tic-Tac-Toe as boardgame.io's documentation would have it written.
const { MCTSBot } = require('boardgame.io/ai');
const { INVALID_MOVE } = require('boardgame.io/core');
const { InitializeGame } = require('boardgame.io/internal');

const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'].map((line) =>
  [...line].map(Number),
);

const hasLine = (cells, player) => LINES.some((line) => line.every((i) => cells[i] === player));

const game = {
  name: 'ultimate',
  setup: () => ({
    boards: Array.from({ length: 9 }, () => Array(9).fill(null)),
    results: Array(9).fill(null),
    sentTo: null,
  }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    mark({ G, playerID }, board, spot) {
      const cells = G.boards[board];
      if (G.results[board] !== null || cells[spot] !== null) return INVALID_MOVE;
      if (G.sentTo !== null && G.sentTo !== board) return INVALID_MOVE;
      cells[spot] = playerID;
      if (hasLine(cells, playerID)) G.results[board] = playerID;
      else if (!cells.includes(null)) G.results[board] = 'draw';
      G.sentTo = G.results[spot] === null ? spot : null;
    },
  },
  endIf({ G, ctx }) {
    if (hasLine(G.results, ctx.currentPlayer)) return { winner: ctx.currentPlayer };
    if (!G.results.includes(null)) return { draw: true };
  },
  ai: {
    enumerate(G) {
      const moves = [];
      for (let board = 0; board < 9; board++) {
        if (G.results[board] !== null || (G.sentTo !== null && G.sentTo !== board)) continue;
        for (let spot = 0; spot < 9; spot++) {
          if (G.boards[board][spot] === null) moves.push({ move: 'mark', args: [board, spot] });
        }
      }
      return moves;
    },
  },
};

/** Searches the empty board. The default depth of 50 would stop playouts before the end. */
exports.peerSearch = async (iterations, seed) => {
  const { enumerate } = game.ai;
  const bot = new MCTSBot({ game, enumerate, seed, iterations, playoutDepth: 100 });
  const { metadata } = await bot.play(InitializeGame({ game, numPlayers: 2 }), '0');
  return metadata.visits;
};

exports.game = game;
