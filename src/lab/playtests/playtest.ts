import { z } from 'zod';
import type { Game } from '../../engine/game.ts';
import type { Match } from '../../engine/match.ts';
import { toMatchFile } from '../../engine/match-file.ts';
import { matchFileSchema } from '../../engine/match-format.ts';
import { sidesOf } from '../../engine/options.ts';
import { parseFormat } from '../../engine/parse.ts';
import { scoredSeats } from '../../engine/turns.ts';
import { changedRules, rulesText } from '../conditions.ts';
import { feedbackSchema } from './rounds/feedback.ts';

const FORMAT = 'playbench-playtests';
const VERSION = 1;

/** The reason of a game that was left before its end. */
export const ABANDONED = 'abandoned';
/** The reason of a game that gave way to another when its rules were changed. Nobody quit it. */
export const SUPERSEDED = 'superseded';
export const MOMENT_KINDS = ['fail', 'rewind', 'hint', 'quit', 'refused'] as const;

const name = z.string().max(200);

const seatSchema = z.object({
  human: z.boolean(),
  /** A person's name, or a bot's. */
  player: name.optional(),
  /** For a bot that is not as the game has it: its name and the settings that were changed. */
  tuning: z.string().max(10_000).optional(),
  side: name.optional(),
  /** Absent if the game was abandoned, or the seat has no score. */
  score: z.number().min(0).max(1).optional(),
  statistics: z.record(z.string(), z.number()),
});

const momentSchema = z.object({ kind: z.enum(MOMENT_KINDS), move: z.int().min(0) });

/** One game that people played, on a screen or on paper. */
export const playtestSchema = z.object({
  /** The same in every copy, so that logs merge without doubles. */
  id: name,
  game: name,
  source: z.enum(['screen', 'paper']),
  /** When it was last played or edited, in ISO 8601. Of two copies, the later wins. */
  date: name.optional(),
  tester: name.optional(),
  level: name.optional(),
  /** The rules that were changed, or `standard`. Where there is a `match`, its options decide. */
  rules: z.string().max(10_000).optional(),
  reason: name.optional(),
  length: z.number().min(0).optional(),
  seats: z.array(seatSchema).min(1).max(100),
  /** Where a player failed, went back, took a hint, left, or tried a move that was refused. */
  moments: z.array(momentSchema).max(10_000),
  note: z.string().max(10_000).optional(),
  match: matchFileSchema.optional(),
  round: feedbackSchema.optional(),
});

export type Playtest = z.infer<typeof playtestSchema>;
export type Moment = z.infer<typeof momentSchema>;

const logSchema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  playtests: z.array(playtestSchema).max(100_000),
});

export interface Sitting extends Pick<
  Playtest,
  'id' | 'date' | 'tester' | 'level' | 'note' | 'round'
> {
  /** By seat. */
  readonly players: readonly {
    readonly human: boolean;
    readonly name: string;
    readonly tuning?: string;
  }[];
  /** Hints and rewinds. A quit or a solo failure is worked out from the match. */
  readonly moments: readonly Moment[];
}

/** Sides are part of play, and are logged with their seats. */
export function rulesOfOptions(game: Game, options: unknown, rulesVersion: number): string {
  return rulesText(
    changedRules(game, options, rulesVersion, game.sides ? [game.sides.option] : []),
  );
}

/** The entry for a match as it stands. Record it after every move: an unfinished one is abandoned. */
export function playtestOf(match: Match, { players, moments, ...about }: Sitting): Playtest {
  const { outcome, rules, position } = match;
  const state = match.copyState();
  const sides = sidesOf(match.game, match.options);
  const scored = scoredSeats(rules);
  const failed = outcome && scored.every((seat) => outcome.scores[seat] === 0);
  const last: Moment[] =
    outcome && !failed ? [] : [{ kind: failed ? 'fail' : 'quit', move: position }];
  return {
    ...about,
    game: match.game.id,
    source: 'screen',
    rules: rulesOfOptions(match.game, match.options, match.rulesVersion),
    reason: outcome?.reason ?? ABANDONED,
    length: position,
    seats: players.map(({ human, name: player, tuning }, seat) => ({
      human,
      player,
      tuning,
      side: sides[seat],
      score: scored.includes(seat) ? outcome?.scores[seat] : undefined,
      statistics: rules.statistics?.measure(state, seat) ?? {},
    })),
    moments: [...moments, ...last],
    match: toMatchFile(
      match,
      players.map((player) => player.name),
    ),
  };
}

/** One log from several. A later copy of a game wins, and keeps what only the earlier one has. */
export function mergePlaytests(...logs: readonly (readonly Playtest[])[]): Playtest[] {
  const merged = new Map<string, Playtest>();
  for (const entry of logs.flat()) {
    const known = merged.get(entry.id) ?? entry;
    const [earlier, later] =
      (entry.date ?? '') >= (known.date ?? '') ? [known, entry] : [entry, known];
    merged.set(entry.id, {
      ...later,
      note: mergedNote(earlier, later),
      match: later.match ?? earlier.match,
      ...((later.round ?? earlier.round) && { round: later.round ?? earlier.round }),
    });
  }
  return [...merged.values()];
}

/** A tester's later note replaces their earlier one. Two players of one game each keep theirs. */
function mergedNote(earlier: Playtest, later: Playtest): string | undefined {
  if (!earlier.note || !later.note) return later.note ?? earlier.note;
  // A note that was merged before already holds this one, as whole lines.
  const holds = (whole: string, part: string) => `\n${whole}\n`.includes(`\n${part}\n`);
  const isRevision = earlier.tester === later.tester && earlier.date !== later.date;
  if (isRevision || holds(later.note, earlier.note)) return later.note;
  if (holds(earlier.note, later.note)) return earlier.note;
  return `${earlier.note}\n${later.note}`.slice(0, 10_000);
}

export function formatPlaytests(playtests: readonly Playtest[]): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, playtests })}\n`;
}

export function parsePlaytests(text: string, source: string): Playtest[] {
  return parseFormat(logSchema, FORMAT, VERSION, text, source).playtests;
}
