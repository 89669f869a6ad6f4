import type { Logger } from 'pino';
import { InputError, messageOf, RulesError } from '../engine/errors.ts';
import type { RefusalCode, Reply } from '../engine/online/replies.ts';

/** A no, with a reason that the sender may read. */
export class Refusal extends Error {
  override name = 'Refusal';

  constructor(
    readonly code: RefusalCode,
    reason: string,
  ) {
    super(reason);
  }

  get reply(): Reply {
    return { ok: false, code: this.code, reason: this.message };
  }
}

export function notAllowed(reason: string): Refusal {
  return new Refusal('not-allowed', reason);
}

/** What to tell a client of any error. A fault's own words may hold secrets, so they are logged. */
export function toRefusal(error: unknown, log: Logger): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof InputError) return new Refusal('malformed', error.message);
  if (error instanceof RulesError) {
    const stack = error.cause instanceof Error ? error.cause.stack : undefined;
    log.error({ problem: error.problem, stack }, 'the rules failed');
    return new Refusal('fault', "The game's rules failed, and nothing was changed.");
  }
  const stack = error instanceof Error ? error.stack : undefined;
  log.error({ problem: messageOf(error), stack }, 'a request failed');
  return new Refusal('unavailable', 'The server has a problem. Try again in a moment.');
}
