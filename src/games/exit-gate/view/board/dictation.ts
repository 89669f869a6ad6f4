import { useEffect, useEffectEvent, useState } from 'react';
import { playSound } from '../../../../ui/index.ts';
import type { Direction } from '../../rules/compass.ts';
import { LONGEST_CALL } from '../../rules/move.ts';
import { TALLY } from '../sounds.ts';

/** A pause this long ends a run of taps. */
const PAUSE_MS = 500;

export interface Leg {
  readonly direction: Direction;
  readonly cells: number;
}

/** Gathers taps of one direction into one call-out: up, up, up is "up 3". */
export function useDictation(go: (leg: Leg) => void) {
  const [draft, setDraft] = useState<Leg>();
  const flush = () => {
    if (draft) go(draft);
    setDraft(undefined);
  };
  const onPause = useEffectEvent(flush);
  useEffect(() => {
    if (!draft) return undefined;
    const timer = setTimeout(() => onPause(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  // Walking away in mid-call still says it.
  useEffect(() => () => onPause(), []);
  return {
    draft,
    tap(this: void, direction: Direction) {
      const adds = draft?.direction === direction && draft.cells < LONGEST_CALL;
      if (!adds) flush();
      setDraft({ direction, cells: adds ? draft.cells + 1 : 1 });
      playSound(TALLY);
    },
    flush,
  };
}
