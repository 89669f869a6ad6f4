import { useEffect, useState } from 'react';
import type { Presentation, Scene } from '../../ui/index.ts';

/** Whether the view is still showing the last move of a match, and the way to cut that short. */
export function useShowing(presentation: Presentation, { frame, events, step }: Scene) {
  const [shownStep, setShownStep] = useState<number>();
  const isLast = frame.outcome !== null && events.length > 0;
  const duration = isLast ? (presentation.duration?.(events) ?? 0) : 0;
  useEffect(() => {
    if (duration === 0) return undefined;
    const timer = setTimeout(() => setShownStep(step), duration);
    return () => clearTimeout(timer);
  }, [duration, step]);
  return { showing: duration > 0 && shownStep !== step, skipped: () => setShownStep(step) };
}
