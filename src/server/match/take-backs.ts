import type { Entry } from '../../engine/match.ts';
import type { Table } from '../../engine/online/updates.ts';
import type { Seat } from '../../engine/rules.ts';
import { reaches } from '../../engine/turns.ts';
import { startOfTurn } from '../../engine/whole-turns.ts';
import { notAllowed } from '../refusal.ts';
import type { MatchRecord } from '../store/records.ts';
import type { HostedMatch } from './hosted-match.ts';

const CROSSES_REVEAL = 'Something has been revealed since, so that move stands.';

/**
 * A request to go back to before a seat's last move. A seat is refused only for a reveal that it
 * knows of. One that it doesn't know of stops the consent of the seat that made it, which the
 * others can't tell from a plain no.
 */
export class TakeBacks {
  private request: { by: Seat; agreed: Seat[]; position: number } | undefined;

  constructor(private readonly hosted: HostedMatch) {}

  /** It doesn't say how many moves would go: some of them may be secret. */
  get open(): Table['takeBack'] {
    return this.request ? { by: this.request.by, agreed: this.request.agreed } : null;
  }

  /** Returns the rewind if nobody else need agree. */
  ask(seat: Seat): MatchRecord | undefined {
    const { match, seats } = this.hosted;
    if (this.request) throw notAllowed('A take-back is already being asked for.');
    const last = match.log.slice(0, match.position).findLastIndex((one) => one.seat === seat);
    if (last < 0) throw notAllowed('You have no move to take back.');
    const position = this.hosted.rule(() => startOfTurn(match, last));
    if (this.knowsOfReveal(seat, position)) throw notAllowed(CROSSES_REVEAL);
    // A bot that always agreed, except after a secret reveal, would give that reveal away.
    if (match.rules.hidden && seats.some(({ bot }) => bot)) {
      throw notAllowed('Bots allow no take-backs in a game with secrets.');
    }
    this.request = { by: seat, agreed: [], position };
    return this.answer(seat, true);
  }

  /** Returns the rewind once all have agreed. A no from anyone, the asker too, ends the request. */
  answer(seat: Seat, accept: boolean): MatchRecord | undefined {
    const { request } = this;
    if (!request) throw notAllowed('No take-back is being asked for.');
    this.request = undefined;
    if (!accept) return undefined;
    if (this.knowsOfReveal(seat, request.position)) throw notAllowed(CROSSES_REVEAL);
    const agreed = [...new Set([...request.agreed, seat])];
    if (this.hosted.people.every((one) => agreed.includes(one))) {
      return { kind: 'rewind', position: request.position };
    }
    this.request = { ...request, agreed };
    return undefined;
  }

  /** A secret move by a seat that has agreed could be a reveal that nobody would answer for. */
  checkMayMove(seat: Seat): void {
    if (this.hosted.match.rules.hidden && this.request?.agreed.includes(seat)) {
      throw notAllowed('Wait for the answer to the take-back, or withdraw from it.');
    }
  }

  /** Playing on declines the request, but a secret move must leave it as it was. */
  afterMove(entry: Entry): void {
    if (entry.audience === 'all') this.cancel();
  }

  cancel(): void {
    this.request = undefined;
  }

  private knowsOfReveal(seat: Seat, position: number): boolean {
    const { match } = this.hosted;
    return match.log.slice(position, match.position).some((entry) => {
      const known = entry.seat === seat || reaches(entry.audience, seat);
      return entry.reveals && (known || entry.events.some(({ to }) => reaches(to, seat)));
    });
  }
}
