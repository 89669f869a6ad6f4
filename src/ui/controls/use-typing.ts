import { useEffect, useEffectEvent, useState, type KeyboardEvent } from 'react';
import { flushSync } from 'react-dom';

type Box = HTMLInputElement | HTMLTextAreaElement;

/**
 * Holds a field's text while it is typed, since half a value is seldom the one that is meant.
 * Leaving the field or Enter offers it to `take`, and Esc drops it. Text that `take` refuses stays
 * in sight until it is mended or the value changes.
 */
export function useTyping(shown: string, take: (text: string) => boolean) {
  const [held, setHeld] = useState<{ text: string; over: string; box: Box }>();
  if (held && held.over !== shown && held.box !== document.activeElement) setHeld(undefined);
  const finish = () => {
    if (held && take(held.text)) setHeld(undefined);
  };

  // A tap on a phone's button, and the browser's Back, leave a field with no blur.
  const onLeave = useEffectEvent(({ target }: Event) => target !== held?.box && flushSync(finish));
  const isTyping = held !== undefined;
  useEffect(() => {
    if (!isTyping) return undefined;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener('click', (event) => onLeave(event), options);
    addEventListener('popstate', (event) => onLeave(event), options);
    addEventListener('beforeunload', (event) => event.preventDefault(), options);
    return () => listening.abort();
  }, [isTyping]);

  const props = {
    value: held?.text ?? shown,
    onChange: ({ target }: { target: Box }) =>
      setHeld({ text: target.value, over: shown, box: target }),
    onBlur({ target }: { target: Box }) {
      // Otherwise it was the window that lost the focus, and the typing may go on.
      if (document.activeElement !== target) finish();
    },
    onKeyDown(event: KeyboardEvent<Box>) {
      if (!held || event.nativeEvent.isComposing) return;
      if (event.key === 'Enter' && event.currentTarget instanceof HTMLInputElement) finish();
      if (event.key !== 'Escape') return;
      event.preventDefault();
      event.stopPropagation();
      setHeld(undefined);
    },
  };
  return { typed: held?.text, drop: () => setHeld(undefined), props };
}
