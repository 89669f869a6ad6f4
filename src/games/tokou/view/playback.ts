import { usePlayback, type Scene, type ViewProps } from '../../../ui/index.ts';
import type { Event } from '../rules/events.ts';
import type { Move } from '../rules/move.ts';
import type { Options } from '../rules/options.ts';
import type { View } from '../rules/view.ts';
import { beatsOf, type Beat } from '../rules/beats.ts';
import { soundBeat } from './sounds.ts';

export type TokouScene = Scene<Move, View, Options, Event>;

/** Plays a fight a beat at a time. `beat` is absent between fights. */
export function useFight(scene: TokouScene & Pick<ViewProps, 'skipped'>) {
  const { turn, fall } = scene.frame.view;
  const moment = `${turn}${fall ? ' fall' : ''}`;
  return usePlayback<Event, Beat & { moment: string }>(scene, {
    // The opponent may finish the next plan while this fight is still being shown.
    beats: (events, waiting) =>
      waiting.at(0)?.moment === moment
        ? waiting
        : beatsOf(events).map((beat) => ({ ...beat, moment })),
    milliseconds: (beat) => beat.milliseconds,
    onBeat: soundBeat,
  });
}
