// Turns what a tester sent into the record that is kept. Only the replay says how a match went.
import { InputError, messageOf, RulesError } from '../../../engine/errors.ts';
import type { Game } from '../../../engine/game.ts';
import { sameData } from '../../../engine/json.ts';
import type { Match } from '../../../engine/match.ts';
import { fromMatchFile } from '../../../engine/match-file.ts';
import type { MatchFile } from '../../../engine/match-format.ts';
import {
  RATINGS,
  ROUND_LIMITS,
  type Plan,
  type Submission,
} from '../../../engine/online/rounds.ts';
import { resolveOptions } from '../../../engine/options.ts';
import { parseData } from '../../../engine/parse.ts';
import { reaches } from '../../../engine/turns.ts';
import { playtestOf, SUPERSEDED } from '../playtest.ts';
import type { Feedback, PlayError } from './feedback.ts';
import { testedSchema, type Tested } from './tested.ts';

type Whole = Tested & { readonly match: MatchFile };

const SOURCE = 'The match';
const clipped = (text: string) => text.slice(0, ROUND_LIMITS.text);

/** The record as its tester tells it, marked as not verified for this reason. */
export function unverified(submission: Submission, why: string): Whole {
  const { id, round, plan, tester, variant, revision, code, date, table } = submission;
  const sent = parseData(testedSchema, submission.playtest, SOURCE);
  const file = table?.file ?? sent.match;
  if (file?.game !== plan.game) throw new InputError(`${SOURCE}: it is not of ${plan.game}.`);
  if (!table && file.verdict) throw new InputError(`${SOURCE}: only its rules can end it.`);
  const { thinking, flags, errors, answers } = sent.round;
  checkAnswers(plan, answers);
  const seat = table?.seat ?? sent.seats.findIndex(({ human }) => human);
  if (seat < 0) throw new InputError(`${SOURCE}: no person has a seat in it.`);
  const name = `Tester ${tester}`;
  const bots = table?.bots ?? sent.seats.map(({ human, player = '' }) => (human ? null : player));
  const players = bots.map((bot, at) => bot ?? (at === seat ? name : `Player ${at + 1}`));
  return {
    ...{ id: `${round}-${tester}-${id}`, game: plan.game, source: 'screen', date, tester: name },
    ...{ level: sent.level, rules: sent.rules, reason: sent.reason, length: sent.length },
    seats: players.map((player, at) => ({
      ...{ statistics: {}, ...sent.seats.at(at), tuning: undefined },
      ...{ human: bots[at] === null, player },
    })),
    moments: sent.moments,
    match: { ...file, players },
    round: {
      ...{ id: round, revision, code, thinking, flags, answers, seat, table: table?.id },
      errors: errors.map((error) => ({ ...error, reproduced: undefined })),
      place: `${tester}.${id}`,
      variant: plan.variants[variant].name,
      rulesVersion: file.rulesVersion,
      unverified: clipped(why),
    },
  };
}

/** Throws an `InputError` for a match that can't have been played in this round. */
export function verified(game: Game, submission: Submission): Whole {
  const told = unverified(submission, '');
  const but = (why: string) => ({ ...told, round: { ...told.round, unverified: clipped(why) } });
  if (told.match.rulesVersion > game.rulesVersion) return but('Its rules are newer than ours.');
  try {
    return replayed(game, told, submission);
  } catch (error) {
    // The server saw an online match being played, so a refusal means that its rules have changed.
    if (error instanceof InputError && !submission.table) throw error;
    return but(`Its replay failed: ${problemOf(error)}`);
  }
}

function replayed(game: Game, told: Whole, submission: Submission): Whole {
  const match = fromMatchFile(game, told.match, SOURCE);
  if (told.seats.length !== match.rules.seats) {
    throw new InputError(`${SOURCE}: it has ${told.seats.length} seats, not ${match.rules.seats}.`);
  }
  const setUp = setUpOf(match, submission, told.level);
  const { id, date, tester, round } = told;
  const at = round.table ? placesOf(match, round.seat ?? 0) : (move: number) => move;
  const moved = <T extends { move: number; line?: string[] }>(one: T): T => ({
    ...one,
    move: one.line ? one.move : Math.min(at(one.move), match.position),
  });
  const isEnd = (move: number) => match.outcome !== undefined && move === match.position;
  const entry = playtestOf(match, {
    ...{ id, date, tester, level: setUp.level },
    players: told.seats.map(({ human, player = '' }) => ({ human, name: player })),
    // A tester may have failed, gone back and played on. Whether the match ends so is for the replay.
    moments: told.moments
      .filter(({ kind, move }) => kind !== 'quit' && (kind !== 'fail' || !isEnd(at(move))))
      .map(({ kind, move }) => ({ kind, move: at(move) })),
  });
  const isCutShort = told.reason === SUPERSEDED && !match.outcome;
  return {
    ...entry,
    ...(isCutShort && { reason: SUPERSEDED, moments: entry.moments.slice(0, -1) }),
    match: entry.match ?? told.match,
    round: {
      ...round,
      variant: setUp.variant,
      realTime: match.rules.tickRate ? true : undefined,
      unverified: undefined,
      thinking: round.thinking.map(([move, milliseconds]) => [at(move), milliseconds]),
      flags: round.flags.map(moved),
      errors: round.errors.map(moved).map((error) => reproduced(match, told.match, error)),
    },
  };
}

/** A line in a kept bundle means nothing to the author. */
const problemOf = (error: unknown) =>
  (error instanceof RulesError ? error.problem : messageOf(error)).replace(
    / \(\S+-[\w-]{8}\.js:\d+\)$/,
    '',
  );

/** The variant and level that give the match's options. At a friend's table it may be any variant. */
function setUpOf({ game, options }: Match, { plan, variant, table }: Submission, level?: string) {
  const levels = [level, undefined, ...(game.levels ?? []).map(({ id }) => id)];
  for (const candidate of [plan.variants[variant], ...(table ? plan.variants : [])]) {
    for (const id of candidate.level === undefined ? levels : [candidate.level]) {
      try {
        if (sameData(resolveOptions(game, candidate.changes, id), options))
          return { variant: candidate.name, level: id };
      } catch {
        // This variant doesn't suit this level.
      }
    }
  }
  throw new InputError(`${SOURCE}: its options are not those of its tester's variant.`);
}

/** Online, a tester counts only the moves that they were told of. */
function placesOf({ log }: Match, seat: number): (told: number) => number {
  const seen = log.flatMap((entry, index) =>
    entry.seat === seat || reaches(entry.audience, seat) ? [index] : [],
  );
  return (told) => seen.at(told) ?? log.length;
}

function reproduced({ game, turns }: Match, file: MatchFile, error: PlayError): PlayError {
  try {
    const moves = error.line ?? turns.slice(0, error.move);
    const match = fromMatchFile(game, { ...file, moves, verdict: undefined });
    if (error.attempt !== undefined) match.playTurns([error.attempt]);
    for (let seat = 0; seat < match.rules.seats; seat++) match.frame(seat);
    return error;
  } catch (thrown) {
    return thrown instanceof InputError
      ? error
      : { ...error, source: 'rules', reproduced: clipped(problemOf(thrown)) };
  }
}

function checkAnswers({ questions }: Plan, answers: Feedback['answers'] = []): void {
  for (const [index, answer] of answers.entries()) {
    const question = questions.at(index);
    const allowed: readonly unknown[] = question?.kind === 'choice' ? question.choices : RATINGS;
    const fits = question?.kind === 'text' ? typeof answer === 'string' : allowed.includes(answer);
    if (!question || (answer !== null && !fits)) {
      throw new InputError(`${SOURCE}: answer ${index + 1} doesn't fit its question.`);
    }
  }
}
