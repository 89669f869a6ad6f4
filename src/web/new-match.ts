import { parseBot, presetNames } from '../ai/bots.ts';
import { loadPresentation } from '../catalogue/arcade.ts';
import { InputError } from '../engine/errors.ts';
import {
  fromMatchFile,
  Match,
  parseMatchFile,
  resolveOptions,
  toMatchFile,
} from '../engine/index.ts';
import type { Game } from '../engine/index.ts';
import { randomSeed } from '../engine/rng.ts';
import type { MatchRequest, Origin, Presentation } from '../ui/index.ts';
import { lineup } from './lineup.ts';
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
  const match = fromMatchFile(game, { ...file, moves: [...file.moves, ...undone] }, 'Saved match');
  if (seats.length !== match.rules.seats) {
    throw new InputError(`Saved match: it has ${seats.length} seats, not ${match.rules.seats}.`);
  }
  match.jump(match.length - undone.length);
  return match;
}

/** The visitor in the first seat, and the game's second-weakest bot in any other. */
export function defaultOccupant(game: Game, seat: number): Occupant {
  const presets = presetNames(game);
  return seat === 0 ? null : parseBot(game, presets.at(1) ?? presets.at(0) ?? 'random');
}

/** Saves a new match, and returns the path of its page. */
export async function startMatch(
  match: Match,
  seats: readonly Occupant[],
  origin: Origin = { kind: 'free' },
): Promise<string> {
  // If this fails, so does the save, which tells the player.
  await dropUnplayed().catch(() => undefined);
  return `/match/${await add({ ...toSavedMatch(match, seats), origin })}`;
}

/** The same players, rules and origin. A daily match keeps its seed, and any other gets a new one. */
export function startAgain(
  presentation: Presentation,
  { match, seats }: { readonly match: Match; readonly seats: readonly Occupant[] },
  origin: Origin,
): Promise<string> {
  const options = withoutCarried(presentation, match, match.options);
  const seed = origin.kind === 'daily' ? match.seed : undefined;
  return startMatch(new Match(match.game, { options, seed }), seats, origin);
}

/** The same people and bots in another match, which may have more seats or fewer. */
export function seatsFor(match: Match, earlier: readonly Occupant[]): Occupant[] {
  return Array.from({ length: match.rules.seats }, (_, seat) =>
    seat < earlier.length ? earlier[seat] : defaultOccupant(match.game, seat),
  );
}

/** A request that names no level starts from what the host's `--level` and `--set` gave. */
export function requestedOptions(game: Game, { changes, level }: MatchRequest): unknown {
  const hosts = level === undefined && lineup.edits?.game === game.id ? lineup.edits : undefined;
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

/** Verifies and saves a match file. The path is its replay, or its table if it is unfinished. */
export async function importMatch(text: string, source: string): Promise<string> {
  const file = parseMatchFile(text, source);
  const { game } = await loadPresentation(file.game);
  const match = fromMatchFile(game, file, source);
  const bots = presetNames(game).map((name) => parseBot(game, name));
  const seats = Array.from({ length: match.rules.seats }, (_, seat) => {
    const name = file.players
      ?.at(seat)
      ?.toLowerCase()
      .replace(/ bot( \d+)?$/, '');
    return bots.find((bot) => bot.name === name) ?? null;
  });
  const id = await add({ ...toSavedMatch(match, seats), file, origin: { kind: 'file' } });
  return `/${match.outcome ? 'replay' : 'match'}/${id}`;
}

async function add(saved: SavedMatch): Promise<string> {
  const id = randomSeed().slice(0, 12);
  await matchCopy(id).change(saved);
  return id;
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
