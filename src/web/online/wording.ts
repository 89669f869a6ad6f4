import type { Outcome } from '../../engine/index.ts';
import type { Clock } from '../../engine/online/requests.ts';
import type { Table, TableSeat } from '../../engine/online/updates.ts';
import { capitalise } from '../../ui/controls/choice.tsx';

const LIST = new Intl.ListFormat('en');

const FAULTS: Readonly<Record<string, string>> = {
  resignation: 'resigned',
  timeout: 'ran out of time',
  abandonment: 'left the match',
};

export function nameOf({ name, bot }: TableSeat): string {
  return bot ? `${capitalise(bot)} bot` : (name ?? 'Empty seat');
}

export function namesOf(seats: readonly TableSeat[]): string {
  return LIST.format(seats.map(nameOf));
}

/** The people who have yet to agree to something. */
export function undecided({ seats }: Table, agreed: readonly number[]): TableSeat[] {
  return seats.filter(({ bot }, seat) => !bot && !agreed.includes(seat));
}

export function describeClock(clock: Clock | null): string {
  if (!clock) return 'No clock';
  const { moveSeconds, penalty } = clock;
  const [count, unit] =
    moveSeconds % 60 === 0 ? [moveSeconds / 60, 'minute'] : [moveSeconds, 'second'];
  const late = penalty === 'forfeit' ? 'or you lose' : 'or one is made for you';
  return `${count} ${unit}${count === 1 ? '' : 's'} a move, ${late}`;
}

/** Why a match ended, if it was not by its rules. */
export function describeVerdict({ seats }: Table, { reason, scores }: Outcome): string | undefined {
  if (reason === 'limit') return "The match reached the server's limit on moves.";
  if (!Object.hasOwn(FAULTS, reason)) return undefined;
  const losers = seats.filter(({ scored }, seat) => scored && scores[seat] === 0);
  const isKnownWho = scores.includes(1) && losers.length > 0;
  return `${isKnownWho ? namesOf(losers) : 'A player'} ${FAULTS[reason]}.`;
}
