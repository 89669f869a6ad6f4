import { useEffect, useState } from 'react';
import type { Presentation } from '../../ui/index.ts';
import type { SessionState } from '../session/session.ts';

/** Whether the view is still showing the move before an ending or a handover, and how to skip it. */
export function useShowing(presentation: Presentation, { scene, handover }: SessionState) {
  const { frame, events, step } = scene;
  const [shownStep, setShownStep] = useState<number>();
  const isLast = (frame.outcome !== null || handover !== undefined) && events.length > 0;
  const duration = isLast ? (presentation.duration?.(events) ?? 0) : 0;
  useEffect(() => {
    if (duration === 0) return undefined;
    const timer = setTimeout(() => setShownStep(step), duration);
    return () => clearTimeout(timer);
  }, [duration, step]);
  return { showing: duration > 0 && shownStep !== step, skipped: () => setShownStep(step) };
}
