import { memo } from 'react';
import { FAMILIES, type Kind } from '../../rules/kinds.ts';
import type { Look } from './looks.ts';
import { starPath } from './missiles.tsx';
import { GOLD, INK, PAPER } from './palette.ts';
import { Rig } from './rig.tsx';

const RAYS = starPath(14, 620, 110);
const BLOW = starPath(8, 74, 30);

/** Where the fighter stands in each kind's picture. */
const PLACES = [
  'translate(130 330) scale(1.1)',
  'translate(150 320) scale(0.92)',
  'translate(100 345) scale(1.05)',
  'translate(70 335) scale(1.05)',
  'translate(200 370) scale(1.2)',
  'translate(200 340) scale(1)',
  'translate(200 370) scale(0.86)',
];

/** The fighter, making the card's move. */
export const CardArt = memo(function CardArt({
  look,
  kind,
}: {
  readonly look: Look;
  readonly kind: Kind;
}) {
  const family = FAMILIES[kind];
  const missile = (transform: string) => (
    <g key={transform} transform={transform}>
      {look.missile}
    </g>
  );
  return (
    <svg
      className="tokou-card-art"
      viewBox="0 0 400 280"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden
    >
      {family === 'special' ? (
        <g fill="none" stroke={PAPER} opacity="0.45">
          {[90, 140, 190].map((radius) => (
            <circle
              key={radius}
              cx="200"
              cy="150"
              r={radius}
              strokeWidth={kind % 2 === 0 ? 22 : 9}
            />
          ))}
        </g>
      ) : (
        <path
          d={RAYS}
          transform={`translate(${family === 'super' ? 200 : 320} 140)`}
          fill={PAPER}
          opacity="0.4"
        />
      )}
      {family === 'melee' && (
        <path
          d={BLOW}
          transform={`translate(330 145) scale(${1 + kind * 0.4})`}
          fill={GOLD}
          stroke={INK}
          strokeWidth="4"
        />
      )}
      <g style={{ filter: look.dye }}>
        {family === 'super' &&
          [-160, -20, 25, 155].map((turn) =>
            missile(`translate(200 150) rotate(${turn}) translate(150 0) scale(0.8)`),
          )}
        <g transform={PLACES[kind]}>
          <Rig build={look.build} pose={look.attacks[kind]} />
        </g>
        {family === 'range' && missile(`translate(335 140) scale(${kind % 2 === 0 ? 0.8 : 1.4})`)}
      </g>
    </svg>
  );
});
