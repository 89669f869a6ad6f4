import { GOLD, INK, OUTLINE } from './palette.ts';

/** A child in a teal cloak, with a lantern. It faces right, in a box of 80 by 110. */
export function ClimberShape() {
  return (
    <g {...OUTLINE}>
      <circle
        className="zulzo-flicker"
        cx={68}
        cy={76}
        r={24}
        fill={GOLD}
        opacity={0.18}
        stroke="none"
      />
      <path className="zulzo-leg" d="M29 84h8v17l6 6H29z" fill="#5a3b2a" />
      <path className="zulzo-leg" d="M39 84h8v17l6 6H39z" fill="#7a5138" />
      <g className="zulzo-stride">
        <rect x={11} y={56} width={17} height={25} rx={6} fill="#b9834b" />
        <path d="M28 50h22q8 20 8 40-20 6-38 0 0-20 8-40" fill="#1f9c96" />
        <path d="M16 36Q14 20 6 12q20-2 34 0 22 4 22 24T40 56 16 36" fill="#27b8ae" />
        <ellipse cx={45} cy={37} rx={15} ry={14} fill="#f3c9a0" />
        <path d="M31 32q8-14 27-4-12 0-16-1-3 5-11 5" fill="#6b3720" strokeWidth={1.5} />
        <path d="M44 36v3m10-3v3" stroke={INK} strokeWidth={3.4} />
        <path d="M46 45q3 2 6 0" fill="none" strokeWidth={1.5} />
        <path d="M25 52q14 7 29 0l-1 7q-14 5-24 1L14 66l-2-8z" fill="#f08a3c" />
        <path d="M44 66l22-4" stroke="#17706c" strokeWidth={7} />
        <path d="M68 62v6m-6 2h12l-1 15H63z" fill="#ffe9a3" />
      </g>
    </g>
  );
}

export function Climber() {
  return (
    <svg className="zulzo-climber" viewBox="0 0 80 110" aria-hidden>
      <ellipse cx={40} cy={107} rx={26} ry={4} opacity={0.3} />
      <ClimberShape />
    </svg>
  );
}
