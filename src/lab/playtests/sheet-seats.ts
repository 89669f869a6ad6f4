import type { Game } from '../../engine/game.ts';
import { counted } from '../statistics/figures.ts';
import type { RulesReader } from './playtest-rules.ts';
import { tablesOf } from './tables.ts';

/** What one row of a sheet shows of how many played. */
export interface Signs {
  /** Up to the last seat that has a cell filled in, and the last that the heading has a column for. */
  readonly filled: number;
  readonly headed: number;
  /** Up to the seat that is named as the winner. */
  readonly won: number;
  readonly rules?: string;
  readonly level?: string;
}

/** Works out how many played each game of a sheet, and keeps count of where that was not plain. */
export class SeatCounter {
  private readonly fewer = new Map<number, number>();
  private assumed = 0;

  constructor(
    private readonly game: Game,
    private readonly reader: RulesReader,
    private readonly usual: number,
  ) {}

  count({ filled, headed, won, rules, level }: Signs): number {
    const { game, usual } = this;
    const stated = this.reader.seatsUnder(rules, level) ?? usual;
    if (stated !== usual || filled >= usual) return Math.max(stated, filled, won);
    // Columns for the first seat alone say nothing of the others.
    const isShown = headed > 1 && tablesOf(game).has(filled) && filled >= won;
    const shown = isShown ? filled : Math.min(headed, usual);
    if (shown < usual && headed > 1 && shown >= won && tablesOf(game).has(shown)) {
      this.fewer.set(shown, (this.fewer.get(shown) ?? 0) + 1);
      return shown;
    }
    if (headed < usual) this.assumed++;
    return Math.max(usual, won);
  }

  get notes(): string[] {
    const { game, usual, assumed } = this;
    const fewer = [...this.fewer].map(
      ([seats, games]) =>
        `Read as games for ${seats}, not the usual ${usual}: ${counted(games, 'row')}.`,
    );
    if (assumed === 0 || tablesOf(game).size === 1) return fewer;
    return [
      ...fewer,
      `Taken to be games for the usual ${usual}: ${counted(assumed, 'row')}. If that is wrong, name each player, in seat0.player, seat1.player and so on.`,
    ];
  }
}
