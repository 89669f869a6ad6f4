// Tic-tac-toe with some of its functions replaced, for the tests of `check`.
import { defineGame } from '../../src/engine/index.ts';
import ticTacToeRules from './tic-tac-toe.js';

export const sound = defineGame(ticTacToeRules).rules({});
export const broken = (changes) =>
  defineGame({ id: 'broken', rules: () => ({ ...sound, ...changes }) });
export const marks = (state) => state.cells.filter((owner) => owner !== null).length;
export const CLEAN = { failures: [], warnings: [] };
