import { useEffect, useSyncExternalStore } from 'react';
import { playSound, type Sound } from '../../ui/index.ts';

const CHIME: Sound = [
  { wave: 'sine', pitch: 660, length: 0.25, gain: 0.5 },
  { wave: 'sine', pitch: 990, start: 0.14, length: 0.45, gain: 0.5 },
];

const ALERT_SVG = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><circle cx="16" cy="16" r="16" fill="#ffcb47"/><path d="M16 7v11m0 6v1" stroke="#241a02" stroke-width="5" stroke-linecap="round"/></svg>`;

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** Chimes and changes the tab's icon if the player is needed while it is hidden. True while so. */
export function useTurnSignal(needed: boolean): boolean {
  const signalling = useSyncExternalStore(onVisibilityChange, () => document.hidden) && needed;
  useEffect(() => {
    if (needed && document.hidden) playSound(CHIME);
  }, [needed]);
  useEffect(() => {
    const icon = document.querySelector<HTMLLinkElement>('link[rel=icon]');
    if (!signalling || !icon) return undefined;
    const usual = icon.href;
    icon.href = `data:image/svg+xml,${encodeURIComponent(ALERT_SVG)}`;
    return () => void (icon.href = usual);
  }, [signalling]);
  return signalling;
}
