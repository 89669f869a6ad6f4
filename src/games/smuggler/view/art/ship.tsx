import type { ReactNode } from 'react';
import { Bosun } from './bosun.tsx';
import type { Mood } from './face.tsx';
import { CREAM, GOLD, INK, OUTLINE, RED, STEEL, TANGERINE } from './palette.ts';

export const BERTH = 54;

interface ShipProps {
  /** How many berths to draw under the canopy. */
  readonly berths: number;
  readonly pilot: Mood;
  readonly dark?: boolean;
  /** Cargo, standing on the origin's level. */
  readonly children?: ReactNode;
}

/** The floor of its hold is at the origin. */
export function Ship({ berths, pilot, dark, children }: ShipProps) {
  const glass = (berths * BERTH) / 2 + 14;
  const hull = glass + 26;
  const canopy = `M${-glass} 2v-30q0-44 40-44h${2 * glass - 80}q40 0 40 44v30z`;
  return (
    <g>
      <path d={canopy} fill={dark ? '#030a10' : '#2b5666'} />
      {Array.from({ length: berths }, (_, berth) => (
        <rect
          key={berth}
          x={(berth - berths / 2) * BERTH + 6}
          y={-48}
          width={BERTH - 12}
          height={44}
          rx={10}
          fill="none"
          stroke={CREAM}
          strokeWidth={2}
          strokeDasharray="5 6"
          opacity={0.4}
        />
      ))}
      {children}
      <path d={canopy} fill="none" stroke={CREAM} strokeWidth={3} />
      <path
        d={`M${9 - glass} -34q2-22 22-28`}
        fill="none"
        stroke="#fff"
        strokeWidth={4}
        strokeLinecap="round"
        opacity={0.7}
      />
      {[-1, 1].map((side) => (
        <g key={side} transform={`scale(${side} 1)`} {...OUTLINE}>
          <g transform={`translate(${hull - 30} 36)`}>
            <path
              className="smuggler-flame"
              d="M-8 0q0 16 8 26q8-10 8-26z"
              fill={GOLD}
              stroke={TANGERINE}
            />
            <path d="M-9-14h18l3 16h-24z" fill={STEEL} />
          </g>
          <path d={`M${hull - 20} 4l26-34q10 26-8 46z`} fill={RED} />
        </g>
      ))}
      <g {...OUTLINE}>
        <path d={`M${-hull} 6q6 34 ${hull} 36q${hull - 6}-2 ${hull}-36z`} fill={TANGERINE} />
        <rect x={-hull - 4} y={-2} width={2 * hull + 8} height={12} rx={6} fill={CREAM} />
        <circle cy={25} r={21} fill={INK} stroke={CREAM} />
      </g>
      <g transform="translate(0 27) scale(0.4)">
        <Bosun mood={pilot} />
      </g>
    </g>
  );
}
