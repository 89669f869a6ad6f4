import { useEffect, useRef } from 'react';
import { announce } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import type { SessionState } from '../session/session.ts';
import './hint-wait.css';

/** Shows that a hint is being worked out, which may take seconds, and tells screen readers when it has come. */
export function HintWait({ state }: { readonly state: SessionState }) {
  const isHinting = state.hinting === true;
  const hasHint = state.scene.hint !== undefined;
  const wasHinting = useRef(false);
  useEffect(() => {
    if (isHinting) announce(t('Looking for a hint…'));
    else if (wasHinting.current && hasHint) announce(t('The hint is ready.'));
    wasHinting.current = isHinting;
  }, [isHinting, hasHint]);
  return (
    isHinting && (
      <p className="hint-wait" aria-hidden>
        {t('Looking for a hint…')}
      </p>
    )
  );
}
