import { AddedOptions } from './added-options.ts';
import { InputError, quote } from './errors.ts';
import type { Game } from './game.ts';
import { cloneData, isRecord } from './json.ts';
import { Match } from './match.ts';
import { FORMAT, MAX_MOVES, VERSION, type MatchFile } from './match-format.ts';
import { fillStoredOptions } from './options.ts';
import { packRepeats, unpackRepeats } from './repeats.ts';

/** The match up to its present position. */
export function toMatchFile(match: Match, players?: readonly string[]): MatchFile {
  const { options, verdict, newDefaults } = match;
  return {
    format: FORMAT,
    version: VERSION,
    game: match.game.id,
    rulesVersion: match.rulesVersion,
    options: isRecord(options) ? cloneData(options) : {},
    seed: match.seed,
    moves: match.rules.tickRate ? packRepeats(match.turns) : match.turns,
    ...(players && { players: [...players] }),
    ...(newDefaults.length > 0 && { newDefaults: [...newDefaults] }),
    ...(verdict && { verdict: { scores: [...verdict.scores], reason: verdict.reason } }),
  };
}

/** Replays a file through the rules, which verifies every move. */
export function fromMatchFile<State, Move, View, Options, Event>(
  game: Game<State, Move, View, Options, Event>,
  file: MatchFile,
  source = 'Match file',
): Match<State, Move, View, Options, Event> {
  const { rulesVersion, seed, verdict, newDefaults } = file;
  const { options, added } = optionsOf(game, file, source);
  if (added.length > 0) throw new AddedOptions(source, added, file);
  const match = new Match(game, { options, seed, rulesVersion, newDefaults });
  const turns = match.rules.tickRate ? unpackRepeats(file.moves, MAX_MOVES, source) : file.moves;
  match.playTurns(turns, source);
  if (verdict) {
    if (match.outcome || verdict.scores.length !== match.rules.seats) {
      throw new InputError(`${source}: verdict: it doesn't fit this match.`);
    }
    match.end(verdict);
  }
  return match;
}

/** A marked copy with the defaults of the options that the game has gained, or else the file itself. */
export function withNewDefaults(game: Game, file: MatchFile, source = 'Match file'): MatchFile {
  const { options, added } = optionsOf(game, file, source);
  if (added.length === 0 || !isRecord(options)) return file;
  const newDefaults = [...new Set([...(file.newDefaults ?? []), ...added])];
  return { ...file, options: cloneData(options), newDefaults };
}

function optionsOf<Options>(
  game: Game<unknown, unknown, unknown, Options>,
  file: MatchFile,
  source: string,
) {
  const { rulesVersion } = file;
  if (file.game !== game.id) {
    throw new InputError(`${source}: it is a match of ${quote(file.game)}, not of ${game.id}.`);
  }
  if (rulesVersion > game.rulesVersion) {
    throw new InputError(
      `${source}: it needs version ${rulesVersion} of the ${game.title} rules, and this is version ${game.rulesVersion}.`,
    );
  }
  return fillStoredOptions(game, file.options, rulesVersion, source);
}
