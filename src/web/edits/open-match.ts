import type { Origin, Presentation } from '../../ui/index.ts';
import type { LocalSession } from '../session/local-session.ts';

export interface OpenMatch {
  readonly id: string;
  readonly session: LocalSession;
  readonly presentation: Presentation;
  readonly origin: () => Origin;
  /** Takes in what another tab has played, which a tab that is out of sight puts off. */
  readonly catchUp: () => void;
}

let latest: OpenMatch | undefined;

export function noteOpenMatch(match: OpenMatch): void {
  latest = match;
}

/** The match at this address. It is known even if its view has crashed, which the next edit may mend. */
export function openMatch(): OpenMatch | undefined {
  if (!latest || !location.hash.startsWith(`#/match/${latest.id}`)) return undefined;
  latest.catchUp();
  return latest;
}
