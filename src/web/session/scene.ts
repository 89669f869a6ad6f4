import type { Match, Viewer } from '../../engine/index.ts';
import { publicOptions } from '../../engine/options.ts';
import { storyOf } from '../../engine/story.ts';
import type { Player, Scene } from '../../ui/index.ts';

let lastStep = 0;

/** Makes the scenes of one match. A scene has the events from position `since`, if that is given. */
export function sceneMaker(match: Match) {
  const { game } = match;
  const options = game.secretOptions
    ? game.options.parse(publicOptions(game, match.options))
    : match.options;
  return (viewer: Viewer, players: readonly Player[], since = match.position): Scene => ({
    frame: match.frame(viewer),
    options,
    events: match.events(viewer, since),
    story: storyOf(match, viewer),
    step: ++lastStep,
    players,
  });
}
