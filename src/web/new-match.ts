import { parseBot } from '../ai/bots.ts';
import { loadPresentation } from '../catalogue/arcade.ts';
import { InputError } from '../engine/errors.ts';
import { fromMatchFile, Match, resolveOptions, toMatchFile } from '../engine/index.ts';
import type { Game } from '../engine/index.ts';
import { randomSeed } from '../engine/rng.ts';
import type { MatchRequest, Origin, Presentation } from '../ui/index.ts';
import { t } from '../ui/language/words.ts';
import { hostsChoice } from './lineup.ts';
import { originOfNew } from './origins.ts';
import { defaultOccupant } from './session/default-occupant.ts';
import { playersOf, type Occupant } from './session/seats.ts';
import { isPlayed, matchCopy, savedMatches, type SavedMatch } from './storage/saved-matches.ts';
import { withoutCarried } from './tuning/replay-under.ts';

/** Another tab may have an unplayed match open, so the latest few stay, and all of the last day's. */
const UNPLAYED_KEPT = 20;
const DAY_MS = 86_400_000;

export function toSavedMatch(match: Match, seats: readonly Occupant[]): SavedMatch {
  const names = playersOf(seats).map(({ name }) => name);
  return {
    file: toMatchFile(match, names),
    undone: match.log.slice(match.position).map(({ turn }) => turn),
    seats: [...seats],
    finished: match.outcome !== undefined,
    savedAt: Date.now(),
  };
}

export function fromSavedMatch(game: Game, { file, undone, seats }: SavedMatch): Match {
  const match = fromMatchFile(
    game,
    { ...file, moves: [...file.moves, ...undone] },
    t('Saved match'),
  );
  if (seats.length !== match.rules.seats) {
    throw new InputError(
      t('Saved match: it has {n} seats, not {seats}.', {
        n: seats.length,
        seats: match.rules.seats,
      }),
    );
  }
  match.jump(match.length - undone.length);
  return match;
}

export const newMatchId = () => randomSeed().slice(0, 12);

/** Saves a new match, and returns the path of its page. Without an origin, that is worked out. */
export async function startMatch(
  match: Match,
  seats: readonly Occupant[],
  given?: Origin,
  id = newMatchId(),
): Promise<string> {
  const origin = given ?? (await originOfNew(await loadPresentation(match.game.id), match, seats));
  // If this fails, so does the save, which tells the player.
  await dropUnplayed().catch(() => undefined);
  await matchCopy(id).change({ ...toSavedMatch(match, seats), origin });
  return `/match/${id}`;
}

/**
 * The same players and origin. A campaign's level is started with all that has been earned since,
 * and a daily match keeps its seed.
 */
export async function startAgain(
  presentation: Presentation,
  { match, seats }: { readonly match: Match; readonly seats: readonly Occupant[] },
  origin: Origin,
): Promise<string> {
  const { game, campaign } = presentation;
  if (campaign && origin.kind === 'campaign' && origin.level !== undefined) {
    const request = await campaign.request(origin.level);
    const next = new Match(game, { options: requestedOptions(game, request) });
    return startMatch(next, seatsFor(next, seats), request.origin);
  }
  const options = withoutCarried(presentation, match, match.options);
  const seed = origin.kind === 'daily' ? match.seed : undefined;
  return startMatch(new Match(game, { options, seed }), seats, origin);
}

/** The same people and bots in another match, which may have more seats or fewer. */
export function seatsFor(match: Match, earlier: readonly Occupant[]): Occupant[] {
  return Array.from({ length: match.rules.seats }, (_, seat) =>
    seat < earlier.length ? earlier[seat] : defaultOccupant(match.game, seat),
  );
}

/** A request that names no level starts from what the host's `--level` and `--set` gave. */
export function requestedOptions(game: Game, { changes, level }: MatchRequest): unknown {
  const hosts = level === undefined && hostsChoice()?.game === game.id ? hostsChoice() : undefined;
  return resolveOptions(game, { ...hosts?.changes, ...changes }, level ?? hosts?.level);
}

export function startRequested(game: Game, request: MatchRequest): Promise<string> {
  const match = new Match(game, { options: requestedOptions(game, request), seed: request.seed });
  const seats = Array.from({ length: match.rules.seats }, (_, seat) => {
    const name = request.seats?.at(seat);
    if (name === undefined) return defaultOccupant(game, seat);
    return name === null ? null : parseBot(game, name);
  });
  return startMatch(match, seats, request.origin);
}

async function dropUnplayed(): Promise<void> {
  const { records } = await savedMatches.list();
  const old = records
    .filter(({ value }) => !isPlayed(value))
    .sort((a, b) => b.value.savedAt - a.value.savedAt)
    .slice(UNPLAYED_KEPT)
    .filter(({ value }) => Date.now() - value.savedAt > DAY_MS);
  if (old.length > 0) await savedMatches.remove(...old.map(({ key }) => key));
}
