// Where a match came from, when whoever started it did not say.
import type { Match } from '../engine/index.ts';
import { sameData } from '../engine/json.ts';
import { levelOf } from '../engine/options.ts';
import { trackerOf } from '../ui/campaign/campaign.ts';
import { isDailySeed } from '../ui/daily-seed.ts';
import type { Origin, Presentation } from '../ui/index.ts';
import { defaultOccupant } from './session/default-occupant.ts';
import type { Occupant } from './session/seats.ts';

/** A new match is the campaign's if it is an open level just as it stands, with the usual players. */
export async function originOfNew(
  { campaign }: Presentation,
  { game, options, seed }: Match,
  seats: readonly Occupant[],
): Promise<Origin> {
  const isUsual = seats.every((occupant, seat) => sameData(occupant, defaultOccupant(game, seat)));
  return orDaily(
    isUsual ? await trackerOf(campaign)?.originOf(options, seed, false) : undefined,
    seed,
  );
}

/** A match that the first release saved. What its player brought to the level can't be checked. */
export async function originOfOld({ campaign }: Presentation, match: Match): Promise<Origin> {
  return orDaily(await trackerOf(campaign)?.originOf(match.options, match.seed, true), match.seed);
}

function orDaily(origin: Origin | undefined, seed: string): Origin {
  return origin?.level === undefined ? { kind: isDailySeed(seed) ? 'daily' : 'free' } : origin;
}

/** The name of the level that these options play, or nothing. */
export function levelName(presentation: Presentation, options: unknown, origin?: Origin): string {
  const { game } = presentation;
  const own = presentation.levelName?.(options);
  return (
    own ??
    (game.levels?.find(({ id }) => id === origin?.level) ?? levelOf(game, options))?.title ??
    ''
  );
}
