import type { Seat } from '../../engine/rules.ts';
import type { MatchRecord } from '../store/records.ts';
import type { HostedMatch } from './hosted-match.ts';

/**
 * Ends a match against the seats at fault. A team loses together. If only a game master is at
 * fault, or nobody, it is a draw.
 */
export function verdict(
  hosted: HostedMatch,
  atFault: readonly Seat[],
  reason: 'resignation' | 'timeout' | 'abandonment' | 'limit',
): MatchRecord {
  const hasLoser = atFault.some((seat) => hosted.isScored(seat));
  const scores = hosted.seats.map((_, seat) => {
    if (!hosted.isScored(seat) || hosted.match.rules.cooperative) return 0;
    if (!hasLoser) return 0.5;
    return atFault.includes(seat) ? 0 : 1;
  });
  return { kind: 'end', scores, reason };
}
