// What hangs and stands in each area. The walls and floors themselves are in the styles.
import type { ReactNode } from 'react';
import { BONE, GOLD, OUTLINE, SLIME } from './palette.ts';

function Flame({ x, y, fill }: { readonly x: number; readonly y: number; readonly fill: string }) {
  return (
    <g transform={`translate(${x} ${y})`}>
      <circle className="zulzo-flicker" cy={-12} r={46} fill={fill} opacity={0.16} stroke="none" />
      <path className="zulzo-flicker" d="M0 0q-18-10-4-26 2-6 2-12 22 22 2 38" fill={fill} />
    </g>
  );
}

/** For each area, what is drawn at the foot of a side wall, in a box of 100 by 400. */
const SIDES: readonly ReactNode[] = [
  <>
    <path
      d="M0 0h70L0 80zM0 26l22-4 8-22M0 50l38-12L52 0M0 0l38 38"
      fill="none"
      stroke={BONE}
      strokeWidth={1}
      opacity={0.4}
    />
    <path d="M22 150h16l-5 34h-6z" fill="#4a3326" />
    <Flame x={30} y={150} fill={GOLD} />
    <path d="M4 300q-8-32 0-62h44q8 30 0 62z" fill="#7a5230" />
    <path d="M1 254h50M1 284h50M18 238v62m16-62v62" fill="none" strokeWidth={2} />
    <path d="M56 300v-10m-9 0q9-16 18 0z" fill={SLIME} />
  </>,
  <>
    {[0, 1, 2].map((pipe) => (
      <path
        key={pipe}
        d={`M${2 + pipe * 15} 290V${110 + pipe * 34}h13V290zm3-36h7l-3.5-9z`}
        fill="#b9a36a"
      />
    ))}
    <g className="zulzo-swing">
      <path d="M46 0v34" stroke="#b9a36a" />
      <path d="M22 76q8-6 8-26a16 17 0 0132 0q0 20 8 26z" fill={GOLD} />
    </g>
  </>,
  <>
    <path d="M0 0h64Q58 110 14 170q16 60 14 122H0z" fill="#a3274f" />
    <path d="M20 0q0 100-12 164M42 0Q38 100 12 166" fill="none" strokeWidth={1.5} />
    <path d="M0 168l20 4" stroke={GOLD} strokeWidth={6} />
    <path
      d="M28 304v-50h26v50zM24 248h34v7H24zM30 248q0-12 7-14a11 12 0 118 0q7 2 7 14z"
      fill={BONE}
    />
    <path d="M34 216l-4-11 9 7m9 4l4-11-9 7" fill={BONE} strokeWidth={1.5} />
  </>,
  <>
    <path d="M8 0h40v120l-20-18-20 18z" fill="#6d1420" />
    <path d="M16 34q0 18 12 18t12-18M28 36v48" fill="none" stroke={GOLD} strokeWidth={4} />
    <Flame x={28} y={226} fill={SLIME} />
    <path d="M6 224h44q-4 18-18 20v44l12 12H12l12-12v-44q-14-2-18-20" fill="#3a2c36" />
  </>,
];

/** For each area, what is seen high on the back wall, in a box of 120 by 100. */
const WINDOWS: readonly ReactNode[] = [
  <>
    <path d="M20 90V56a40 36 0 0180 0v34z" fill="#17241f" />
    <path d="M40 26v64M60 20v70M80 26v64M20 62h80" stroke="#67766a" strokeWidth={4} />
  </>,
  <>
    <circle cx={60} cy={52} r={44} fill="#d9e4ff" />
    <circle cx={60} cy={52} r={35} fill="none" strokeWidth={6} strokeDasharray="2 16.3" />
    <path d="M60 28v24l16 12" fill="none" strokeWidth={4} />
  </>,
  <>
    <path d="M14 10h92v82H14z" fill={GOLD} />
    <path d="M23 19h74v64H23z" fill="#2c1547" />
    <path d="M44 40l-6-16 14 10h16l14-10-6 16q6 28-16 38-22-10-16-38" fill="#e2514b" />
    <path d="M49 48l8 3m14-3l-8 3M51 62q9 7 18 0" fill="none" />
  </>,
  <>
    <path d="M24 96V50Q24 16 60 2q36 14 36 48v46z" fill="#ff8a3c" />
    <path d="M24 96l16-26 12 12 16-30 28 44z" fill="#7d1a1a" />
    <path d="M60 2v94M24 50h72" strokeWidth={4} />
  </>,
];

export function Scenery({ area, windows }: { readonly area: number; readonly windows: number }) {
  return (
    <div className="zulzo-scenery" aria-hidden>
      {['left', 'right'].map((side) => (
        <svg key={side} viewBox="0 0 100 400" data-side={side} {...OUTLINE}>
          {SIDES[area]}
        </svg>
      ))}
      <div>
        {Array.from({ length: windows }, (_, window) => (
          <svg key={window} viewBox="0 0 120 100" {...OUTLINE}>
            {WINDOWS[area]}
          </svg>
        ))}
      </div>
    </div>
  );
}
