import type { Finding } from '../finding.ts';
import type { Subject } from '../subject.ts';
import { Evidence } from './evidence.ts';
import { leakingAudience, leakingEvent, peekingBots, spyingSpectator } from './leaks.ts';
import { openHand } from './open-hand.ts';
import { comingDraw, missingView } from './piles.ts';
import { stuckSample } from './stuck-sample.ts';
import { unreachableSample } from './unreachable-sample.ts';

/** Whether the views, events and samples keep the game's secrets, and no more than those. */
export function secrets(subject: Subject): Finding[] {
  const evidence = new Evidence(subject);
  const sampleChecks = subject.hasKitSample ? [] : [stuckSample, unreachableSample];
  const checks = subject.hasView
    ? [
        ...(subject.rules.hidden ? [...sampleChecks, leakingAudience] : [peekingBots]),
        ...[comingDraw, openHand, leakingEvent, spyingSpectator],
      ]
    : [missingView];
  return checks.flatMap((one) => one(evidence) ?? []);
}
