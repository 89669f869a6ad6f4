import { useState } from 'react';
import type { TableEvent } from '../../tabletop/index.ts';
import { motionIsReduced, playSound, usePlayback } from '../../ui/index.ts';
import { TABLE_SOUNDS } from '../../ui/table/sounds.ts';
import { beatsOf } from './beats.ts';
import type { Dealer, Laid } from './laid.ts';
import type { TableProps } from './table-game.ts';

/** Online, moves may come faster than they are shown. The table falls no further behind than this. */
const MOST_WAITING = 16;
/** Between one move and a bot's next. */
const BREATH_MS = 140;

/** One moment of a move's playback. */
export interface Still {
  readonly laid: Laid;
  /** The log up to here. */
  readonly story: readonly TableEvent[];
  /** The ids of cards that are held up to be seen. */
  readonly held: readonly string[];
  readonly isShuffle: boolean;
  readonly milliseconds: number;
}

const paced = (milliseconds: number) => (motionIsReduced() ? milliseconds / 2 : milliseconds);

export function durationOf(events: readonly TableEvent[]): number {
  return paced(beatsOf(events).reduce((sum, beat) => sum + beat.milliseconds, BREATH_MS));
}

/** Plays each move's events out on the table. `end` is where they lead. */
export function useShow(dealer: Dealer, props: TableProps) {
  const { step, frame, skipped } = props;
  const [show, setShow] = useState(() => showOf(dealer, props, undefined));
  if (show.step !== step) setShow(showOf(dealer, props, show.end.laid));
  const { beat, skip } = usePlayback<Still, Still>(
    { step: show.step, events: show.stills, skipped },
    {
      beats(stills, waiting) {
        const isOwn = frame.history.at(-1)?.seat === frame.viewer;
        return stills.length === 0 || isOwn ? stills : [...waiting.slice(-MOST_WAITING), ...stills];
      },
      milliseconds: (still) => paced(still.milliseconds),
      onBeat: ({ isShuffle }) => isShuffle && playSound(TABLE_SOUNDS.shuffle),
    },
  );
  return { still: beat ?? show.end, end: show.end.laid, isPlaying: beat !== undefined, skip };
}

function showOf(
  dealer: Dealer,
  { step, events, frame, story = [] }: TableProps,
  before: Laid | undefined,
) {
  let laid = before;
  let untold = events.filter(({ type }) => type === 'log').length;
  const stills = beatsOf(events).flatMap(({ events: own, milliseconds }): Still[] => {
    if (!laid) return [];
    laid = dealer.after(laid, own);
    untold -= own.filter(({ type }) => type === 'log').length;
    const isFlip = own.some(({ type }) => type === 'flip');
    const held = own.flatMap((event) => (event.type === 'show' && !isFlip ? event.pieces : []));
    const isShuffle = own.some(({ type }) => type === 'shuffle');
    return [
      {
        laid,
        story: story.slice(0, Math.max(0, story.length - untold)),
        held,
        isShuffle,
        milliseconds,
      },
    ];
  });
  const start = laid && stills.length === 0 ? { ...dealer.after(laid, []), recent: [] } : laid;
  const last = dealer.lay(frame.view, frame.outcome !== null, start);
  const end: Still = { laid: last, story, held: [], isShuffle: false, milliseconds: 0 };
  // The last still is the view itself, unless the table is then to be turned round.
  const final = stills.at(-1);
  if (final?.laid.viewer === last.viewer) stills[stills.length - 1] = { ...final, laid: last };
  return { step, stills, end };
}
