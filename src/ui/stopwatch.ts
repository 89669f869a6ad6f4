import { useEffect, useState } from 'react';

/** Time played, as plain data. */
export interface Stopwatch {
  /** Counted before `since`. */
  readonly milliseconds: number;
  /** When it last started, in milliseconds since 1970, or `null` while it stands. */
  readonly since: number | null;
}

export function elapsed({ milliseconds, since }: Stopwatch, now = Date.now()): number {
  return milliseconds + (since === null ? 0 : Math.max(0, now - since));
}

export function running(stopwatch: Stopwatch, runs: boolean): Stopwatch {
  if (runs === (stopwatch.since !== null)) return stopwatch;
  return { milliseconds: elapsed(stopwatch), since: runs ? Date.now() : null };
}

/** As `4:07`. */
export function formatSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}

/** Whole seconds on the stopwatch, kept up to date. */
export function useSeconds(stopwatch: Stopwatch): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    if (stopwatch.since === null) return undefined;
    const timer = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(timer);
  }, [stopwatch]);
  return Math.floor(elapsed(stopwatch, now) / 1000);
}
