import { useId } from 'react';
import { ZONE_LOOKS, type Level, type ZoneLook } from '../../rules/level.ts';
import { CREAM, GOLD, INK, OUTLINE, RED, STEEL, TANGERINE } from './palette.ts';

export function zoneLookOf(level: Level, zone: number): ZoneLook {
  return level.zones[zone].look ?? ZONE_LOOKS[zone % ZONE_LOOKS.length];
}

const spot = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** The ground, then markings on it, within a radius of 100. */
// prettier-ignore
const SURFACES: Readonly<Record<ZoneLook, readonly [string, ...(readonly [string, string])[]]>> = {
  farm: ['#69bf64', ['#e9c85c', 'M-100-20q60-20 110 10l-30 50q-40-20-80-6zM30 40q40-14 70 0v60h-100zM-10-100h70l-10 50q-30-12-70-8z'], ['#3c9455', `${spot(52, 2, 15)}${spot(72, 10, 11)}${spot(-42, 66, 14)}${spot(-50, -60, 13)}`]],
  port: ['#3b9fdd', ['#f4dfa8', 'M-100-10q30-24 52 4t-8 38-44 10zM28 34q22-30 52-14t-6 50-46-36zM-20-70q30-20 60 0t-14 34-46-34z'], ['#d8f3ff', 'M-30 62q10-9 20 0t20 0v6q-10 9-20 0t-20 0zM0 0q10-9 20 0t20 0v6q-10 9-20 0t-20 0z']],
  rock: ['#b3a39a', ['#857670', `${spot(-50, 14, 22)}${spot(44, 44, 17)}${spot(-8, 72, 11)}${spot(58, -14, 12)}${spot(-6, -48, 19)}`]],
  ice: ['#aee3f2', ['#fff', 'M-100-100h200v90l-24 26-18-24-26 34-24-36-26 28-22-26-28 34-32-30z'], ['#6fb7d8', 'M-60 60l22-20 16 26 26-16 20 22 30-26 30 20v40h-144z']],
  giant: ['#d98ad0', ['#f7c6e4', 'M-100-50q100 30 200 0v20q-100 30-200 0zM-100 10q100 30 200 0v16q-100 30-200 0z'], ['#a55bb5', `M-100 52q100 30 200 0v18q-100 30-200 0z${spot(44, 6, 13)}`]],
  lava: ['#96545c', [TANGERINE, 'M-100-4l44 12 20-30 8 36 50 4 20-40 6 38 52 14v12l-56-10-16 60-10-56-50-4-26 44 8-50-50-16z'], [GOLD, `${spot(-30, 20, 7)}${spot(40, 26, 6)}${spot(-10, -60, 9)}`]],
  station: [STEEL, ['#5d7f8f', 'M-100-8h200v36h-200zM-6-100h12v200h-12z'], [GOLD, 'M-80 2h16v16h-16zM-46 2h16v16h-16zM30 2h16v16h-16zM64 2h16v16h-16z'], [RED, spot(0, 10, 11)]],
};

/** Centred on the origin, with a radius of 100. */
export function Planet({ look }: { readonly look: ZoneLook }) {
  const id = useId();
  const [ground, ...markings] = SURFACES[look];
  return (
    <g>
      <clipPath id={id}>
        <circle r={100} />
      </clipPath>
      <circle r={114} fill={ground} opacity={0.14} />
      {look === 'station' && (
        <path d="M-152-12h40v60h-40zM112-12h40v60h-40zM-152 18h304" fill="#3f6fd8" {...OUTLINE} />
      )}
      <circle r={100} fill={ground} />
      <g clipPath={`url(#${id})`}>
        {markings.map(([fill, d]) => (
          <path key={d} d={d} fill={fill} />
        ))}
        <path d="M60-90a112 112 0 01-150 150l90 70 130-90z" fill={INK} opacity={0.25} />
      </g>
      <circle r={100} fill="none" {...OUTLINE} />
      {look === 'giant' && (
        <path
          d="M-98 22c-110 62 70 70 196-2c46-28 50-46-2-48"
          fill="none"
          stroke={CREAM}
          strokeWidth={9}
          strokeLinecap="round"
        />
      )}
    </g>
  );
}
