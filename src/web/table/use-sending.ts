import { useEffect, useEffectEvent, useState } from 'react';
import type { TableProps } from './table-game.ts';

/** If a move is refused or lost, the table takes choices again after this long. */
const PATIENCE_MS = 6000;

/** Changes whenever the viewer is asked anew, and not when others move meanwhile. */
export function questionOf({ viewer, moves, history, view }: TableProps['frame']): string {
  const own = history.filter(({ seat }) => seat === viewer).length;
  return JSON.stringify([viewer, own, view.round, moves]);
}

/** Plays the moves of one action, each once the one before has been taken. */
export function useSending({ frame, play }: TableProps) {
  const question = questionOf(frame);
  const [outbox, setOutbox] = useState<{ moves: readonly string[]; question: string }>();
  const made = outbox ? outbox.moves.indexOf(frame.view.chosen ?? '') + 1 : 0;
  const next = made > 0 && frame.moves.length > 0 ? outbox?.moves.at(made) : undefined;
  if (outbox && outbox.question !== question && next === undefined) setOutbox(undefined);

  const playNext = useEffectEvent(play);
  useEffect(() => (next === undefined ? undefined : playNext(next)), [next]);
  useEffect(() => {
    const timer = outbox && setTimeout(setOutbox, PATIENCE_MS, undefined);
    return () => clearTimeout(timer);
  }, [outbox]);
  return {
    isSending: outbox !== undefined,
    send: (moves: readonly string[]) => {
      setOutbox({ moves, question });
      play(moves[0]);
    },
  };
}
