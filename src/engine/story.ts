import type { Game } from './game.ts';
import type { Match } from './match.ts';
import type { Viewer } from './rules.ts';

const MOST_ENTRIES = 200;

/** The latest of these events that belong in the log, or `undefined` if the game keeps none. */
export function logged({ pacing }: Game, events: () => readonly unknown[]): unknown[] | undefined {
  if (!pacing?.isLogged) return undefined;
  return events()
    .filter((event) => pacing.isLogged?.(event))
    .slice(-MOST_ENTRIES);
}

export function storyOf(match: Match, viewer: Viewer): unknown[] | undefined {
  return logged(match.game, () => match.events(viewer, match.position - MOST_ENTRIES * 2));
}
