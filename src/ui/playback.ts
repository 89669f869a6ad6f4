import { useEffect, useEffectEvent, useState } from 'react';
import type { ViewProps } from './presentation.ts';

export interface Script<Event, Beat> {
  /** The beats to show for a new frame's events. `waiting` are those that have not yet ended. */
  beats(events: readonly Event[], waiting: readonly Beat[]): readonly Beat[];
  /** With `Infinity`, a beat stays until the next frame replaces it. */
  milliseconds(beat: Beat): number;
  /** Called as each beat begins: the place for its sound. */
  onBeat?(beat: Beat): void;
}

/** Shows a move's events one beat at a time. `beat` is absent once the view has caught up. */
export function usePlayback<Event, Beat>(
  {
    step,
    events,
    skipped,
  }: Pick<ViewProps<unknown, unknown, unknown, Event>, 'step' | 'events' | 'skipped'>,
  script: Script<Event, Beat>,
): { readonly beat: Beat | undefined; readonly skip: () => void } {
  // Beats may be equal, as two words are, so each is known by its number in the whole show.
  const [show, setShow] = useState<{ step: number; waiting: readonly Beat[]; number: number }>({
    step,
    waiting: [],
    number: 0,
  });
  if (show.step !== step) {
    const waiting = script.beats(events, show.waiting);
    const goesOn = show.waiting.length > 0 && waiting[0] === show.waiting[0];
    setShow({ step, waiting, number: show.number + (goesOn ? 0 : 1) });
  }
  const begin = useEffectEvent(() => {
    if (show.waiting.length === 0) return undefined;
    const [beat] = show.waiting;
    script.onBeat?.(beat);
    const milliseconds = script.milliseconds(beat);
    const end = () =>
      setShow((old) => ({ ...old, waiting: old.waiting.slice(1), number: old.number + 1 }));
    return Number.isFinite(milliseconds) ? setTimeout(end, milliseconds) : undefined;
  });
  useEffect(() => {
    const timer = begin();
    return () => clearTimeout(timer);
  }, [show.number]);
  return {
    beat: show.waiting.at(0),
    skip() {
      setShow((old) => ({ ...old, waiting: [], number: old.number + 1 }));
      skipped?.();
    },
  };
}
