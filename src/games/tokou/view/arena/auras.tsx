import type { Standing } from '../../rules/state.ts';
import { FIREBALL, starPath } from '../art/missiles.tsx';
import { GOLD, INK, PAPER } from '../art/palette.ts';

const STAR = starPath(4, 17, 6);

/** A fighter's statuses, drawn on the fighter. */
export function Auras({ standing }: { readonly standing: Standing }) {
  const { guard, parry, dodge, burn, charge, stun } = standing;
  return (
    <g strokeLinecap="round" fill="none">
      {charge > 0 && (
        <ellipse
          className="tokou-pulse"
          rx="125"
          ry="20"
          stroke={GOLD}
          strokeWidth="8"
          strokeDasharray="34 18"
        />
      )}
      {dodge > 0 && (
        <path
          className="tokou-pulse"
          d="M-120-60Q0-20 120-80M-130-140Q-10-100 130-150M-100-210Q10-180 110-226"
          stroke={PAPER}
          strokeWidth="6"
          strokeDasharray="70 34"
        />
      )}
      {guard > 0 && (
        <path
          className="tokou-appear"
          d="M96-320Q230-160 96-4Q168-160 96-320Z"
          fill="#9fdcffbb"
          stroke={PAPER}
          strokeWidth="5"
        />
      )}
      {parry > 0 && (
        <path
          className="tokou-pulse"
          d={starPath(4, 50, 9)}
          transform="translate(128 -205)"
          fill={PAPER}
          stroke={INK}
          strokeWidth="3"
        />
      )}
      {burn > 0 &&
        ['-62 -34', '58 -28', '-8 -66'].slice(0, burn).map((place) => (
          <g key={place} transform={`translate(${place}) rotate(90) scale(0.5)`}>
            <g className="tokou-flicker">{FIREBALL}</g>
          </g>
        ))}
      {stun > 0 &&
        ['-10 -320', '44 -342', '98 -314'].map((place) => (
          <g key={place} transform={`translate(${place})`}>
            <path className="tokou-spin" d={STAR} fill={GOLD} stroke={INK} strokeWidth="3" />
          </g>
        ))}
    </g>
  );
}
