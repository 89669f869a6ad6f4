import { motionIsReduced, type Presentation } from '../../ui/index.ts';

/** Milliseconds between a scene with these events and an automatic reply. */
export type Pace = (events: readonly unknown[]) => number;

export function paceOf(presentation: Presentation): Pace {
  return (events) => presentation.duration?.(events) ?? (motionIsReduced() ? 250 : 850);
}
