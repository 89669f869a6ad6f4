import { useEffect, useState } from 'react';
import { MENU_SOUNDS, playSound } from '../../ui/audio.ts';
import { inWords } from '../../ui/language/messages.ts';
import type { SessionState } from '../session/session.ts';

/** Enough to read a sentence of a given length. */
const readingTime = (text: string) => 3000 + text.length * 60;

/** Tells the player why a move was refused, until it has been read or the match moves on. */
export function Refusal({ refusal }: Pick<SessionState, 'refusal'>) {
  const [read, setRead] = useState<object>();
  useEffect(() => {
    if (!refusal) return undefined;
    playSound(MENU_SOUNDS.refuse);
    const timer = setTimeout(() => setRead(refusal), readingTime(refusal.reason));
    return () => clearTimeout(timer);
  }, [refusal]);
  return (
    <div className="refusal" role="alert">
      {refusal && refusal !== read && <p key={refusal.reason}>{inWords(refusal.reason)}</p>}
    </div>
  );
}
