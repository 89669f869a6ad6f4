import { useEffect, useEffectEvent } from 'react';
import { Button } from '../controls/button.tsx';
import { ACTIONS } from '../input/actions.ts';
import { notifyError } from '../notices.tsx';
import type { Way } from './history.ts';
import type { OpenDraft } from './open-draft.ts';
import { useSay } from './words.ts';

/** They also hear Ctrl+Z, Ctrl+Shift+Z and Ctrl+Y, outside text. */
export function UndoButtons<T>({ open }: { readonly open: OpenDraft<T> }) {
  const say = useSay();
  const travel = (way: Way) => {
    try {
      void open.travel(way);
    } catch (error) {
      notifyError(error);
    }
  };
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : '';
    const isBusy = document.querySelector('dialog[open], .text-input:not(select):focus');
    if (isBusy || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    travel(key === 'z' && !event.shiftKey ? 'undo' : 'redo');
  });
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('keydown', (event) => onKey(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return (
    <div className="workshop-undo" data-idle={!open.can('undo') && !open.can('redo')}>
      {(['undo', 'redo'] as const).map((way) => (
        <Button
          key={way}
          icon={way}
          label={say(way)}
          action={ACTIONS[way]}
          disabled={!open.can(way)}
          onPress={() => travel(way)}
        />
      ))}
    </div>
  );
}
