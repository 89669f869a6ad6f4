import { useEffect } from 'react';
import { useArcade } from '../arcade.ts';
import { notifyError } from '../notices.tsx';
import { earnsProgress } from '../origin.ts';
import { useSignal } from '../signal.ts';
import { trackerOf, type Campaign } from './campaign.ts';
import { stageAfter, stageOf, type Progress, type Stage } from './progress.ts';

export interface Journey<Best = unknown> extends Progress<Best> {
  /** Within a match that earns progress: its level. */
  readonly current?: Stage<Best>;
  /** The next level after `current` that is not locked. */
  readonly following?: Stage<Best>;
  /** Starts a level, by default the next. */
  play(this: void, level?: string): void;
}

/** A campaign's progress, which follows every tab. It is `undefined` until it is read. */
export function useCampaign<Best>(campaign: Campaign<Best>): Journey<Best> | undefined {
  const { start, origin } = useArcade();
  const progress = useSignal(trackerOf(campaign).progress);
  useEffect(() => void campaign.load(), [campaign]);
  if (!progress) return undefined;
  const stage = earnsProgress(origin) ? stageOf(progress, origin?.level) : undefined;
  const current = stage?.standing === 'locked' ? undefined : stage;
  return {
    ...progress,
    current,
    following: stageAfter(progress, current?.id),
    play: (level) => void campaign.request(level).then(start, notifyError),
  };
}
