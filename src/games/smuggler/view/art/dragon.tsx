import { Face } from './face.tsx';
import { CREAM, MINT, OUTLINE, RED } from './palette.ts';

/** What was in the egg. */
export function Dragon() {
  return (
    <svg className="smuggler-icon" data-star viewBox="-52 -104 104 108" aria-hidden>
      <g {...OUTLINE}>
        <path d="M-18-36l-30-34-2 34 12-4 4 14zM18-36l30-34 2 34-12-4-4 14z" fill={RED} />
        <path d="M-20-78l-4-22 16 14zM20-78l4-22-16 14z" fill={CREAM} />
        <path d="M-18-20v-18q-14-8-12-24q4-26 30-26t30 26q2 16-12 24v18z" fill={MINT} />
        <path d="M-35-34l12 10 11-10 12 10 12-10 11 10 12-10q2 34-35 34t-35-34z" fill="#ffe9a8" />
        <Face mood="happy" y={-63} />
      </g>
    </svg>
  );
}
