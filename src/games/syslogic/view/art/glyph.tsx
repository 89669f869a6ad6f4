import { MODULES } from '../../rules/tiles.ts';
import { Face, OUTLINE } from './face.tsx';

export function Glyph({ path }: { readonly path: string }) {
  return (
    <svg className="sl-glyph" viewBox="0 0 24 24" aria-hidden>
      <path d={path} />
    </svg>
  );
}

/** A module as a toy block. `mark` is its main setting in brief. */
export function Block({ type, mark }: { readonly type: string; readonly mark?: string }) {
  const { colour, glyph, family } = MODULES[type];
  return (
    <span className="sl-block" data-family={family} style={{ backgroundColor: colour }}>
      <Glyph path={glyph} />
      {mark && <small>{mark}</small>}
    </span>
  );
}

export function DustBunny() {
  return (
    <svg className="sl-bunny" viewBox="-50 -56 100 100" aria-hidden>
      <g {...OUTLINE} strokeWidth={2.5} stroke="#9c8f85" fill="#dcd3ca">
        <path d="M-16-16q-12-34 2-34 10 4 8 32M16-16q16-30 2-33-12 3-12 31" />
        <path d="M-26-14q4-12 16-9 10-8 20 0 14-2 16 10 12 6 6 18 6 14-8 18-6 12-20 7-12 6-20-3-14 0-14-14-8-12 4-27z" />
      </g>
      <Face mood="asleep" y={2} scale={0.8} />
    </svg>
  );
}
