// All that a printer is given of a game. The command reads it from files, and the page fetches it.
import type { Changes } from '../engine/changes.ts';
import type { Game } from '../engine/game.ts';
import type { CheckedLook } from '../faces/read-look.ts';
import type { Stock } from '../faces/stock.ts';
import { tablesOf } from '../lab/playtests/tables.ts';
import type { Fonts } from './fonts.ts';
import type { Pictures } from './pictures.ts';

export interface Kit {
  readonly game: Game;
  readonly options: unknown;
  readonly stock: Stock;
  readonly look: CheckedLook;
  /** In Markdown. */
  readonly manual: string | undefined;
  readonly fonts: Fonts;
  readonly pictures: Pictures;
}

/** The change of options that seats the most players, so that what is printed is enough for any table. */
export const fullTable = (game: Game): Changes => [...tablesOf(game).values()].at(-1) ?? {};
