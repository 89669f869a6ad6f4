import { z } from 'zod';
import { InputError, quote } from './errors.ts';
import type { Game } from './game.ts';
import { cloneData, isRecord } from './json.ts';
import { Match } from './match.ts';
import { readStoredOptions } from './options.ts';
import { parseFormat } from './parse.ts';
import { packRepeats, unpackRepeats } from './repeats.ts';

const FORMAT = 'playbench-match';
const VERSION = 1;
const MAX_MOVES = 1_000_000;

export const matchFileSchema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  game: z.string().min(1).max(200),
  rulesVersion: z.int().min(1),
  options: z.record(z.string(), z.unknown()),
  seed: z.string().max(500),
  moves: z.array(z.string().max(10_000)).max(MAX_MOVES),
  /** Who sat in each seat. */
  players: z.array(z.string().max(200)).max(100).optional(),
  /** How the match ended, if not by its rules: a resignation, say. */
  verdict: z
    .object({ scores: z.array(z.number().min(0).max(1)), reason: z.string().max(200) })
    .optional(),
});

export type MatchFile = z.infer<typeof matchFileSchema>;

/** The match up to its present position. */
export function toMatchFile(match: Match, players?: readonly string[]): MatchFile {
  const { options, verdict } = match;
  return {
    format: FORMAT,
    version: VERSION,
    game: match.game.id,
    rulesVersion: match.rulesVersion,
    options: isRecord(options) ? cloneData(options) : {},
    seed: match.seed,
    moves: match.rules.tickRate ? packRepeats(match.turns) : match.turns,
    ...(players && { players: [...players] }),
    ...(verdict && { verdict: { scores: [...verdict.scores], reason: verdict.reason } }),
  };
}

/** Replays a file through the rules, which verifies every move. */
export function fromMatchFile<State, Move, View, Options, Event>(
  game: Game<State, Move, View, Options, Event>,
  file: MatchFile,
  source = 'Match file',
): Match<State, Move, View, Options, Event> {
  const { rulesVersion, seed, verdict } = file;
  if (file.game !== game.id) {
    throw new InputError(`${source}: it is a match of ${quote(file.game)}, not of ${game.id}.`);
  }
  if (rulesVersion > game.rulesVersion) {
    throw new InputError(
      `${source}: it needs version ${rulesVersion} of the ${game.title} rules, and this is version ${game.rulesVersion}.`,
    );
  }
  const options = readStoredOptions(game, file.options, rulesVersion, source);
  const match = new Match(game, { options, seed, rulesVersion });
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

export function formatMatchFile(file: MatchFile): string {
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** Checks a file's form. `fromMatchFile` checks its moves. */
export function parseMatchFile(text: string, source = 'Match file'): MatchFile {
  return parseFormat(matchFileSchema, FORMAT, VERSION, text, source);
}
