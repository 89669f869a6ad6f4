import type { ReactNode } from 'react';
import type { Door, Kind } from '../../rules/floor.ts';
import { BONE, GOLD, INK, OUTLINE, PAINTS } from './palette.ts';

export type DoorState = 'shut' | 'chained' | 'open' | 'trap';

const LEAF = 'M15 158V62q0-32 35-46 35 14 35 46v96z';

const LEAVES: Readonly<Record<Kind, ReactNode>> = {
  wood: (
    <>
      <path d={LEAF} fill="#94602f" />
      <path
        d="M32 28v130M50 17v141M68 28v130M22 100q4 8 0 16m37 20q5 6 0 14"
        fill="none"
        stroke="#5c3717"
        strokeWidth={2}
      />
      <path d="M15 88h40l6 4-6 4H15zM15 132h40l6 4-6 4H15z" fill="#4a3326" strokeWidth={1.5} />
    </>
  ),
  iron: (
    <>
      <path d={LEAF} fill="#434b5c" />
      <path d="M25 86h50v26H25zM25 122h50v26H25z" fill="#59647a" strokeWidth={1.5} />
      <path
        d="M20 154V62q0-28 30-40 30 12 30 40v92"
        fill="none"
        stroke="#c3ccdb"
        strokeWidth={3.5}
        strokeDasharray="0 11"
      />
    </>
  ),
  stone: (
    <>
      <path d={LEAF} fill="#aaa293" />
      <path
        d="M16 56h68M15 82h70M15 108h70M15 134h70M38 82v26m26 0v26m-30 0v24M70 56v26M62 140l7 7-3 10"
        fill="none"
        stroke="#6a6357"
        strokeWidth={2.5}
      />
    </>
  ),
  glass: (
    <>
      <path d={LEAF} fill="#e3e9ee" fillOpacity={0.75} />
      <path
        d="M15 70l70 60M15 105l62 53M15 140l21 18M85 70l-70 60M85 105l-62 53M85 140l-21 18M24 38l61 57M76 38L15 95"
        stroke="#66717f"
        strokeWidth={1.5}
      />
      <path d="M24 118l22-30m-16 38l10-14" stroke="#fff" strokeWidth={4} />
    </>
  ),
};

const STAIRS = (
  <>
    <path d={LEAF} fill="#ffe9a8" />
    <path d="M15 158v-16h10v-15h10v-14h10v-13h10V88h30v70z" fill="#e0a53e" strokeWidth={1.5} />
  </>
);

const MAW = (
  <>
    <path d={LEAF} fill="#3a0713" />
    <path d="M30 158q0-40 22-40t18 40" fill="#d9455f" />
    <path
      d="M15 76l9 26 9-24 8 22 9-22 9 22 8-22 9 24 9-26zM15 158l9-24 9 22 8-18 9 18 9-18 8 18 9-22 9 24z"
      fill="#fff"
      strokeWidth={1.5}
    />
  </>
);

interface DoorArtProps {
  readonly door: Door;
  readonly state: DoorState;
  readonly chalked: boolean;
}

/** The leaf shows the door's kind, and the arch round it is painted in its colour. */
export function DoorArt({ door: { number, kind, colour }, state, chalked }: DoorArtProps) {
  const opened = state === 'open' || state === 'trap';
  return (
    <svg
      className="zulzo-door"
      viewBox="0 0 100 160"
      data-state={state}
      data-chalked={chalked}
      aria-hidden
    >
      <g {...OUTLINE}>
        <path d="M2 158V60Q2 18 50 2q48 16 48 58v98z" fill={colour ? PAINTS[colour] : '#6f6474'} />
        <path
          d="M2 126h13M2 94h13M2 62h13m70 0h13M85 94h13m-13 32h13M15 26l10 9m60-9l-10 9"
          strokeWidth={1.2}
        />
        {opened && (state === 'open' ? STAIRS : MAW)}
        <g className="zulzo-leaf">
          {LEAVES[kind]}
          <circle cx={74} cy={116} r={5} fill="none" stroke={GOLD} />
        </g>
        {state === 'chained' && (
          <>
            <path d="M4 92l92 44M96 92L4 136" strokeWidth={9} />
            <path
              d="M4 92l92 44M96 92L4 136"
              stroke="#d4b46a"
              strokeWidth={5}
              strokeDasharray="5 8"
            />
            <path d="M38 124q4-4 4-12a8 8 0 0116 0q0 8 4 12z" fill={GOLD} />
          </>
        )}
        {chalked && (
          <>
            <path d={LEAF} fill={INK} opacity={0.55} />
            <path
              className="zulzo-chalk"
              d="M24 86l52 62M78 84l-56 64"
              pathLength={1}
              stroke="#fff"
              strokeWidth={9}
            />
          </>
        )}
        <circle cx={50} cy={52} r={23} fill={BONE} />
      </g>
      <text x={50} y={65} textAnchor="middle" fontSize={number > 9 ? 32 : 40} fill={INK}>
        {number}
      </text>
    </svg>
  );
}
