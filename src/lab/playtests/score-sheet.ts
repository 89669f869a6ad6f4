// The columns of the score sheet that is printed with a game. `readPlaytests` reads every one of them.
import type { Game } from '../../engine/game.ts';
import { sheetOutline } from './playtest-sheet.ts';

/** With more seats than this, a page has room only for their names. */
const ROOMY = 6;

export function scoreColumns(game: Game, seats: number): string[] {
  const { definitions, sides } = sheetOutline(game);
  const details = [sides.length > 0 && 'side', 'points' in definitions && 'points'];
  const perSeat = ['player', ...(seats > ROOMY ? [] : details.filter((name) => name !== false))];
  const ofSeats = Array.from({ length: seats }, (_, seat) =>
    perSeat.map((name) => `seat${seat}.${name}`),
  );
  return ['date', ...ofSeats.flat(), 'winner', 'rules', 'note'];
}
