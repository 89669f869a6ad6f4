import { Creature } from './art/creature.tsx';
import { CREAM, RED } from './art/palette.ts';
import { Planet } from './art/planet.tsx';
import { Ship } from './art/ship.tsx';
import { SkyArt } from './art/sky.tsx';

export function Poster() {
  return (
    <svg viewBox="0 0 1200 900" preserveAspectRatio="xMidYMid slice" aria-hidden>
      <rect width={1200} height={900} fill="#0a2733" />
      <SkyArt />
      <g transform="translate(1020 220) scale(1.15)">
        <Planet look="giant" />
      </g>
      <path d="M760-20L560 700q200 70 400 0z" fill={RED} opacity={0.2} />
      <path
        d="M260 560Q420 260 920 250"
        fill="none"
        stroke={CREAM}
        strokeWidth={10}
        strokeDasharray="0.1 30"
        strokeLinecap="round"
        opacity={0.6}
      />
      <g transform="translate(240 1090) scale(3.8)">
        <Planet look="farm" />
      </g>
      <g transform="translate(150 735) rotate(-10) scale(2.3)">
        <Creature look="fox" mood="hungry" />
      </g>
      <g transform="translate(380 750) rotate(16) scale(1.8)">
        <Creature look="grain" />
      </g>
      <g transform="translate(690 470) rotate(-10) scale(2.9)">
        <Ship berths={2} pilot="happy">
          <g transform="translate(-27) scale(0.62)">
            <Creature look="hen" mood="scared" />
          </g>
          <g transform="translate(27) scale(0.62)">
            <Creature look="gem" />
          </g>
        </Ship>
      </g>
    </svg>
  );
}
