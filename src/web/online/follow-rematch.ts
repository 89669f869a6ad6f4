import type { NavigateFunction } from 'react-router';
import { formatCode } from '../../engine/online/requests.ts';
import { t } from '../../ui/language/words.ts';
import { notify } from '../../ui/notices.tsx';
import type { Visit } from './visit.ts';

export async function follow(visit: Visit, rematch: string, navigate: NavigateFunction) {
  await visit.followTo(rematch);
  await navigate(`/online/${formatCode(rematch)}`);
}

function awaitsRematch(visit: Visit): boolean {
  const known = visit.news.get()?.known;
  if (!known || visit.link.get().status === 'ended') return false;
  const { agreed, next } = known.table.rematch;
  return !next && agreed.some((seat) => seat === known.viewer);
}

/**
 * Ends a visit as its page closes. One with an open offer of a rematch stays connected, and fetches
 * the player from the replay, or any other page, when the rematch begins.
 */
export function leave(visit: Visit, navigate: NavigateFunction): void {
  if (!awaitsRematch(visit)) return visit.stop();
  const check = () => {
    if (awaitsRematch(visit)) return;
    for (const stop of stops) stop();
    visit.stop();
    const next = visit.news.get()?.known.table.rematch.next;
    if (!next) return;
    notify(t('The rematch that you asked for has begun.'));
    void follow(visit, next, navigate);
  };
  const stops = [visit.news.subscribe(check), visit.link.subscribe(check)];
}
