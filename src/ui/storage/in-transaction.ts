// Safari freezes a page that is left, for its Back button, with its transactions open. Every other
// page would wait for those for good, so they are given up, and done again if the page comes back.
import { database, type Table } from './database.ts';

const running = new Set<() => void>();
/** While the page is frozen: its return. */
let away: Promise<void> | undefined;

function onLeaving({ persisted }: PageTransitionEvent): void {
  if (!persisted) return;
  away = new Promise<void>((back) => addEventListener('pageshow', () => back(), { once: true }));
  void away.then(() => (away = undefined));
  for (const abort of running) abort();
}

/** All or nothing. `work` may wait for the table's own calls and for nothing else, and may run again. */
export async function inTransaction<Mode extends 'readonly' | 'readwrite', T>(
  mode: Mode,
  work: (table: Table<Mode>) => Promise<T>,
): Promise<T> {
  // Authors' tests use stores in Node.
  globalThis.addEventListener?.('pagehide', onLeaving);
  const opened = await database();
  if (away) return away.then(() => inTransaction(mode, work));
  const whole = opened.transaction('records', mode);
  let wasLeft = false;
  const abort = () => {
    try {
      whole.abort();
      wasLeft = away !== undefined;
    } catch {
      // It has ended already, as after a failed request.
    }
  };
  running.add(abort);
  const attempt = work(whole.store);
  attempt.catch(abort);
  const [outcome, commit] = await Promise.allSettled([attempt, whole.done]);
  running.delete(abort);
  if (wasLeft) return inTransaction(mode, work);
  if (outcome.status === 'rejected') throw outcome.reason;
  if (commit.status === 'rejected') throw commit.reason;
  return outcome.value;
}
