import { motionIsReduced, usePlayback, type ViewProps } from '../../../../ui/index.ts';
import type { Deed } from '../../rules/battle.ts';
import type { Board, Event } from '../../rules/view.ts';

const MILLISECONDS: Readonly<Record<Deed['kind'], number>> = {
  queued: 260,
  act: 900,
  dropped: 600,
  pulse: 600,
  ruling: 700,
};

/** In Active mode, a deed stays on show for this many beats. */
const LINGER = 7;

const lengthOf = ({ deed }: Event) => MILLISECONDS[deed.kind] * (motionIsReduced() ? 0.6 : 1);

export const durationOf = (events: readonly Event[]) =>
  events.reduce((sum, event) => sum + lengthOf(event), 0);

export interface Playback {
  readonly board: Board;
  /** What is on show. */
  readonly event?: Event;
  /** Whether the board lags behind the match. */
  readonly behind: boolean;
  readonly skip: () => void;
}

/** Shows a move's events one by one. In a `live` battle the board is always the present one. */
export function useDeeds(
  scene: Pick<ViewProps<unknown, unknown, unknown, Event>, 'step' | 'events' | 'skipped'>,
  present: Board,
  live: boolean,
): Playback {
  const { beat: event, skip } = usePlayback<Event, Event>(scene, {
    beats: (events, waiting) =>
      live
        ? [...waiting, ...events].filter(({ deed }) => deed.kind !== 'queued').slice(-1)
        : events,
    milliseconds: (one) => (live ? Infinity : lengthOf(one)),
  });
  if (!live) return { board: event?.board ?? present, event, behind: event !== undefined, skip };
  const age = present.battle.time - (event?.board.battle.time ?? 0);
  return {
    board: present,
    event: age >= 0 && age < LINGER ? event : undefined,
    behind: false,
    skip,
  };
}
