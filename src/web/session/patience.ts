import { parseBot, presetNames } from '../../ai/bots.ts';
import type { BotSpec } from '../../ai/index.ts';
import type { Game } from '../../engine/index.ts';
import { sameData } from '../../engine/json.ts';

const MOST_MILLISECONDS = 5000;

/**
 * Gives the test of whether a player has waited long enough. The standard difficulties count iterations, which
 * take a minute with slow rules or on a slow device. A game's own bot, or a tuned one, has the budget that was meant.
 */
export function patienceFor(game: Game, { kind, settings }: BotSpec): () => boolean {
  const isStandard =
    kind === 'mcts' &&
    presetNames(game).some((name) => sameData(parseBot(game, name).settings, settings));
  const deadline = performance.now() + (isStandard ? MOST_MILLISECONDS : Infinity);
  return () => performance.now() > deadline;
}
