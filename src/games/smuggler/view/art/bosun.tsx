import { Face, type Mood } from './face.tsx';
import { MINT, OUTLINE, RED, STEEL } from './palette.ts';

/** The ship's robot: a head about 80 wide, centred on the origin. */
export function Bosun({ mood }: { readonly mood: Mood }) {
  return (
    <g {...OUTLINE}>
      <path d="M-44-8h88v22h-88z" fill={RED} />
      <rect x={-37} y={-28} width={74} height={64} rx={18} fill={STEEL} />
      <rect
        x={-29}
        y={-18}
        width={58}
        height={47}
        rx={12}
        fill={mood === 'asleep' ? '#5d7f8f' : MINT}
      />
      <path d="M-30-26l-6-14q36-16 72 0l-6 14z" fill="#fff" />
      <path d="M-31-27h62" strokeWidth={7} />
      <Face mood={mood} y={0} />
    </g>
  );
}

export function BosunIcon({ mood }: { readonly mood: Mood }) {
  return (
    <svg className="smuggler-bosun" viewBox="-48 -54 96 96" aria-hidden>
      <Bosun mood={mood} />
    </svg>
  );
}
