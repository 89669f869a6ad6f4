import { resolveOptions } from '../../engine/index.ts';
import type { Playtest } from '../../lab/playtests/playtest.ts';
import type { Presentation } from '../../ui/index.ts';
import type { Membership } from './memberships.ts';

/** The levels that a tester may pick, and whether they are played in order, as a puzzle's are. */
export function levelsFor({ game, campaign }: Presentation, { place }: Membership) {
  const levels = place?.variant.level === undefined ? (game.levels ?? []) : [];
  const isSolo = () => game.rules(resolveOptions(game), game.rulesVersion).seats === 1;
  return { levels, inOrder: levels.length > 0 && (campaign !== undefined || isSolo()) };
}

export const isWon = ({ seats }: Playtest) => (seats[0].score ?? 0) > 0;
