import type { Outcome } from '../../engine/index.ts';
import type { Clock } from '../../engine/online/requests.ts';
import type { Table, TableSeat } from '../../engine/online/updates.ts';
import { capitalise } from '../../ui/controls/choice.tsx';
import { listOf, phrase, t } from '../../ui/language/words.ts';

const FAULTS: Readonly<Record<string, string>> = {
  resignation: phrase('{names} resigned.'),
  timeout: phrase('{names} ran out of time.'),
  abandonment: phrase('{names} left the match.'),
};

export function nameOf({ name, bot }: TableSeat): string {
  return bot ? t('{level} bot', { level: t(capitalise(bot)) }) : (name ?? t('Empty seat'));
}

export function namesOf(seats: readonly TableSeat[]): string {
  return listOf(seats.map(nameOf));
}

/** The people who have yet to agree to something. */
export function undecided({ seats }: Table, agreed: readonly number[]): TableSeat[] {
  return seats.filter(({ bot }, seat) => !bot && !agreed.includes(seat));
}

export function describeClock(clock: Clock | null): string {
  if (!clock) return t('No clock');
  const { moveSeconds, penalty } = clock;
  const time =
    moveSeconds % 60 === 0
      ? t('{count} minutes a move', { count: moveSeconds / 60 })
      : t('{count} seconds a move', { count: moveSeconds });
  return penalty === 'forfeit'
    ? t('{time}, or you lose', { time })
    : t('{time}, or one is made for you', { time });
}

/** Why a match ended, if it was not by its rules. */
export function describeVerdict({ seats }: Table, { reason, scores }: Outcome): string | undefined {
  if (reason === 'limit') return t("The match reached the server's limit on moves.");
  if (!Object.hasOwn(FAULTS, reason)) return undefined;
  const losers = seats.filter(({ scored }, seat) => scored && scores[seat] === 0);
  const isKnownWho = scores.includes(1) && losers.length > 0;
  if (!isKnownWho) return t(FAULTS[reason], { names: t('A player'), count: 1 });
  return t(FAULTS[reason], { names: namesOf(losers), count: losers.length });
}
