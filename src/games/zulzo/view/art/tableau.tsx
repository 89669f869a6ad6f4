import type { ReactNode } from 'react';
import { CAST } from '../../rules/floor.ts';
import type { Beat } from '../story.ts';
import { AngeloShape } from './angelo.tsx';
import { ClimberShape } from './climber.tsx';
import { InhabitantShape } from './inhabitant.tsx';
import { BONE, GOLD, OUTLINE } from './palette.ts';
import { NightSky, TowerShape } from './tower.tsx';
import { ZulzoShape } from './zulzo.tsx';

const at = (x: number, y: number, scale: number, shape: ReactNode) => (
  <g key={x} transform={`translate(${x} ${y}) scale(${scale})`}>
    {shape}
  </g>
);

function Rays({ ground, light }: { readonly ground: string; readonly light: string }) {
  return (
    <>
      <path d="M0 0h600v300H0z" fill={ground} />
      <circle
        className="zulzo-rays"
        cx={340}
        cy={140}
        r={240}
        fill="none"
        stroke={light}
        strokeWidth={300}
        pathLength={28}
        strokeDasharray="1"
      />
      <circle cx={340} cy={140} r={120} fill={light} />
    </>
  );
}

const WATCHER = at(84, 158, 1.25, <ClimberShape />);

const PICTURES: Readonly<Record<Beat['who'], ReactNode>> = {
  tower: (
    <>
      <NightSky />
      <TowerShape />
      {at(226, 240, 0.45, <ClimberShape />)}
    </>
  ),
  zulzo: (
    <>
      <Rays ground="#2a0d22" light="#45122c" />
      <g className="zulzo-loom">{at(215, 14, 1.25, <ZulzoShape />)}</g>
      {WATCHER}
    </>
  ),
  angelo: (
    <>
      <Rays ground="#33477f" light="#4a63a3" />
      {at(210, 16, 1.3, <AngeloShape />)}
      {WATCHER}
    </>
  ),
  friends: (
    <>
      <Rays ground="#6b3550" light="#8a4a5a" />
      {at(290, 30, 1.05, <ZulzoShape moved />)}
      {at(80, 4, 0.52, <AngeloShape />)}
      {at(130, 112, 1.5, <ClimberShape />)}
      <g {...OUTLINE}>
        <path d="M104 260h412v46H104z" fill="#6b4526" />
        <path d={`M530 270v-20H90v20${'q20 22 40 0'.repeat(11)}`} fill={BONE} />
        <path d="M270 250v-30q32-10 64 0v30z" fill="#f0a0c4" />
        <path d="M270 232q8 8 16 0t16 0 16 0 16 0M302 214v-14" fill="none" />
        <path
          d="M302 198q-7-6 0-14 7 8 0 14M226 232h24q0 18-12 18t-12-18M440 232h24q0 18-12 18t-12-18"
          fill={GOLD}
        />
      </g>
    </>
  ),
  dawn: (
    <>
      <NightSky dawn />
      <TowerShape />
      {CAST.map((who, place) =>
        at(
          238 - place * 33,
          250 - (place % 2) * 3,
          0.36,
          <InhabitantShape who={who} look="clear" />,
        ),
      )}
      {at(350, 20, 0.3, <AngeloShape />)}
      <text y={120} textAnchor="middle" fontSize={46} fill="#2a1620" className="zulzo-caption">
        <tspan x={440}>Not</tspan>
        <tspan x={440} dy={42}>
          the End
        </tspan>
      </text>
    </>
  ),
};

/** One picture of the story. */
export function Tableau({ subject }: { readonly subject: Beat['who'] }) {
  return (
    <svg
      className="zulzo-tableau"
      viewBox="0 0 600 300"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden
    >
      {PICTURES[subject]}
    </svg>
  );
}
