// Why Endless's sudden death asks for longer lines as the board grows.
import { verdict } from '../bench/parts/measure.ts';
import { drawnBoards, firstRing } from './parts/first-ring.ts';

const boards = drawnBoards();
const quickWins = boards.filter((board) => firstRing(board, 3).winsAtOnce).length;
const draws = boards.filter((board) => firstRing(board, 4).isDrawn()).length;
verdict(
  'With three, O wins at once',
  `${quickWins} of ${boards.length} boards`,
  '16',
  quickWins === 16,
);
verdict('With four, perfect play draws', `${draws} of ${boards.length} boards`, '16', draws === 16);
