import type { Look } from './looks.ts';
import { INK } from './palette.ts';
import type { Mood } from './poses.ts';

export function Portrait({ look, mood = 'calm' }: { readonly look: Look; readonly mood?: Mood }) {
  return (
    <svg
      className="tokou-portrait"
      viewBox="-62 -116 146 146"
      style={{ filter: look.dye }}
      aria-hidden
    >
      <g stroke={INK} strokeWidth="4" strokeLinejoin="round" strokeLinecap="round">
        {look.build.head(mood)}
      </g>
    </svg>
  );
}
