import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useChannel, type Scene } from './channel.ts';

const PING_MS = 1000;
/** Counted, not timed: a browser slows a hidden window's timers, but never its answers. */
const MOST_UNANSWERED = 3;

/** What the home's window last showed, or why there is nothing, and the way to send to it. */
export function useScene() {
  const [scene, setScene] = useState<Scene | 'awaited' | 'gone'>('awaited');
  const unanswered = useRef(0);
  const send = useChannel((message) => {
    if (message.kind !== 'scene') return;
    unanswered.current = 0;
    setScene(message);
  }, 'ping');
  const ping = useEffectEvent(() => {
    if (unanswered.current++ >= MOST_UNANSWERED && scene !== 'awaited') setScene('gone');
    send({ kind: 'ping' });
  });
  useEffect(() => {
    const timer = setInterval(() => ping(), PING_MS);
    return () => clearInterval(timer);
  }, []);
  return { scene, send };
}
