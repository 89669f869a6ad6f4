import { useEffect, useEffectEvent } from 'react';
import { isMark } from '../rules/move.ts';
import type { TableProps } from './props.ts';

const MOVE_MS = 1000;
/** A new ring lands before its first second starts. */
const RING_MS = 1900;

/** A second a move, after which a random tile is marked. It starts with the second mark. */
export function Clock({ frame, events, stopwatch, play }: TableProps) {
  const marks = frame.moves.filter(isMark);
  const runs = marks.length > 0 && events.length > 0 && typeof stopwatch?.since === 'number';
  const made = frame.view.last;
  const grew = events.some(({ type }) => type === 'grew');
  const expire = useEffectEvent(() => play(marks[Math.floor(Math.random() * marks.length)]));
  const delay = useEffectEvent(() => (grew ? RING_MS : 0));
  // A claim is a free move, so only a mark restarts the clock.
  useEffect(() => {
    if (!runs) return undefined;
    const timer = setTimeout(() => expire(), delay() + MOVE_MS);
    return () => clearTimeout(timer);
  }, [runs, made]);
  return (
    <div className="en-clock" aria-hidden>
      {runs && <i key={made} style={{ animationDelay: `${grew ? RING_MS : 0}ms` }} />}
    </div>
  );
}
