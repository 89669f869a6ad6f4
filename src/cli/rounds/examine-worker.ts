import { parseBot } from '../../ai/bots.ts';
import { createBot } from '../../ai/create-bot.ts';
import { InputError, messageOf, quote, RulesError } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { Match } from '../../engine/match.ts';
import { matchFileSchema } from '../../engine/match-format.ts';
import type { Plan, Submission } from '../../engine/online/rounds.ts';
import { resolveOptions } from '../../engine/options.ts';
import { playtestSchema } from '../../lab/playtests/playtest.ts';
import { botChoices, NO_CHOICES } from '../../lab/playtests/rounds/bot-choices.ts';
import { unverified, verified } from '../../lab/playtests/rounds/verify.ts';
import type { Examined } from '../../server/rounds/examiner.ts';
import { inProcessorSeconds, Overrun, withinSeconds } from '../../server/time-limit.ts';
import { loadGame } from '../load-game.ts';

/** `location` is a built-in id or a module's URL. Without one, the server lacks the rules. */
export type Job = { readonly location: string | undefined; readonly seconds: number } & (
  | { readonly kind: 'vet'; readonly plan: Plan }
  | { readonly kind: 'verify'; readonly submission: Submission; readonly excuse?: string }
  | { readonly kind: 'compare'; readonly examined: Examined; readonly strategy?: string }
);

export interface Answer extends Partial<Examined> {
  readonly choices?: string;
  /** An error loses its class between threads. */
  readonly refusal?: string;
}

const NO_RULES = 'The server has never had this version of the rules.';
/** A bot is asked to stop at its time, and is stopped by force at this multiple of it. */
const THINKING_LEEWAY = 3;

const withinFairSeconds = <T>(seconds: number, call: () => T) =>
  inProcessorSeconds(seconds, (limit) => withinSeconds(limit, call));

const games = new Map<string, Game>();

export default async function work(job: Job): Promise<Answer> {
  const { location } = job;
  let game = location === undefined ? undefined : games.get(location);
  let lack = NO_RULES;
  if (location !== undefined && !game) {
    game = await loadGame(location).catch((error: unknown) => void (lack = messageOf(error)));
    if (game) games.set(location, game);
  }
  try {
    if (job.kind === 'compare') return { choices: JSON.stringify(compare(game, job)) };
    if (job.kind === 'verify') return verify(game, job, job.excuse ?? lack);
    if (!game) throw new InputError(lack);
    vet(game, job.plan, job.seconds);
    return {};
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  }
}

function verify(game: Game | undefined, job: Job & { kind: 'verify' }, lack: string): Examined {
  const { submission, seconds } = job;
  const replay = () => {
    try {
      return game ? withinFairSeconds(seconds, () => verified(game, submission)) : undefined;
    } catch (error) {
      // A process that was starved says nothing of the match, which is sent again.
      if (!(error instanceof Overrun) || error.stalled) throw error;
      return unverified(submission, `Its replay took over the limit of ${seconds} s.`);
    }
  };
  const record = replay() ?? unverified(submission, lack);
  // What the rules say, such as a reason or a statistic, must not make a whole round unreadable.
  const isReadable = playtestSchema.safeParse(record).success;
  const { match, ...rest } = isReadable
    ? record
    : unverified(submission, 'Its rules gave a result that a playtest log cannot hold.');
  return { playtest: JSON.stringify(rest), file: JSON.stringify(match) };
}

function compare(game: Game | undefined, job: Job & { kind: 'compare' }) {
  const { round } = playtestSchema.parse(JSON.parse(job.examined.playtest));
  if (!game || round?.seat === undefined || round.unverified !== undefined) return NO_CHOICES;
  const { seat } = round;
  const file = matchFileSchema.parse(JSON.parse(job.examined.file));
  return withinSeconds(job.seconds * THINKING_LEEWAY, () => botChoices(game, file, seat, job));
}

function vet(game: Game, { variants, bot }: Plan, seconds: number): void {
  for (const { name, level, changes } of variants) {
    try {
      withinFairSeconds(seconds, () => {
        const { options } = new Match(game, { options: resolveOptions(game, changes, level) });
        if (bot !== undefined) createBot(game, options, parseBot(game, bot));
      });
    } catch (error) {
      const cause = error instanceof RulesError ? error.problem : messageOf(error);
      throw new InputError(`Variant ${quote(name)}: ${cause}`);
    }
  }
}
