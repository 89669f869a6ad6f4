import { useEffect, useState } from 'react';
import type { Scene, ViewProps } from '../../../ui/index.ts';
import type { Event } from '../rules/events.ts';
import type { Move } from '../rules/move.ts';
import type { Options } from '../rules/options.ts';
import type { View } from '../rules/view.ts';
import { beatsOf, type Beat } from './beats.ts';
import { soundBeat } from './sounds.ts';

export type TokouScene = Scene<Move, View, Options, Event>;

/** Plays a fight a beat at a time. `beat` is absent between fights. */
export function usePlayback({
  step,
  events,
  frame,
  skipped,
}: TokouScene & Pick<ViewProps, 'skipped'>): {
  beat?: Beat;
  skip: () => void;
} {
  const { turn, fall } = frame.view;
  const moment = `${turn}${fall ? ' fall' : ''}`;
  const [show, setShow] = useState<{ step: number; moment: string; beats: Beat[] }>({
    step,
    moment,
    beats: [],
  });
  if (show.step !== step) {
    // The opponent may finish the next plan while this fight is still being shown.
    setShow({ step, moment, beats: moment === show.moment ? show.beats : beatsOf(events) });
  }
  const beat = show.beats.at(0);
  useEffect(() => {
    if (!beat) return undefined;
    soundBeat(beat);
    const advance = () => setShow((old) => ({ ...old, beats: old.beats.slice(1) }));
    const timer = setTimeout(advance, beat.milliseconds);
    return () => clearTimeout(timer);
  }, [beat]);
  return {
    beat,
    skip() {
      setShow({ ...show, beats: [] });
      skipped?.();
    },
  };
}
