import { resolveOptions, type Game } from '../../engine/index.ts';
import type { TableEvent, TableView } from '../../tabletop/index.ts';
import { hostOf } from '../../tabletop/shown/host.ts';
import type { ViewProps } from '../../ui/index.ts';

export type TableGame = Game<unknown, string, TableView, unknown, TableEvent>;
export type TableProps = ViewProps<string, TableView, unknown, TableEvent>;

/** Whether its rules are the kit's, with the kit's own views. */
export function isTableGame(game: Game): game is TableGame {
  return hostOf(game.rules(resolveOptions(game), game.rulesVersion)) !== undefined;
}
