// The window with the home runs the rules. The grid's window sends it wishes and draws its views.
import { useEffect, useEffectEvent, useRef } from 'react';
import type { Move } from '../../rules/move.ts';
import type { View } from '../../rules/state.ts';
import type { Speed } from '../../view/transport.tsx';

const NAME = 'syslogic-exhibition';

export const IDLE_SECONDS = { initial: 90, min: 10, max: 600 };

export interface Scene {
  readonly kind: 'scene';
  readonly view: View;
  readonly speed: Speed;
  /** Counts the resets. */
  readonly visit: number;
  /** The visitor's choice, which lasts until the next reset. */
  readonly language: string | undefined;
}

export type Message =
  | { readonly kind: 'ping' | 'touch' | 'claim' }
  | { readonly kind: 'move'; readonly move: Move }
  | { readonly kind: 'speed'; readonly speed: Speed }
  | { readonly kind: 'language'; readonly language: string }
  | Scene;

/** Returns the function that sends to the other windows. */
export function useChannel(
  receive: (message: Message, answer: (message: Message) => void) => void,
  greeting: 'ping' | 'claim',
) {
  const channel = useRef<BroadcastChannel>(undefined);
  const onMessage = useEffectEvent(receive);
  useEffect(() => {
    const opened = new BroadcastChannel(NAME);
    opened.onmessage = ({ data }: MessageEvent<Message>) =>
      onMessage(data, (answer) => opened.postMessage(answer));
    opened.postMessage({ kind: greeting });
    channel.current = opened;
    return () => {
      channel.current = undefined;
      opened.close();
    };
  }, [greeting]);
  return (message: Message) => channel.current?.postMessage(message);
}
