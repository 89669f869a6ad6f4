import { GOLD, OUTLINE, SLIME } from './palette.ts';

function BellShape() {
  return (
    <g className="zulzo-swing">
      <circle cx={50} cy={76} r={6} fill="#8a6420" />
      <path d="M26 72q8-6 8-24a16 17 0 0132 0q0 18 8 24z" fill={GOLD} />
      <path
        d="M41 50q3 3 6 0m6 0q3 3 6 0M47 61a3 3 0 106 0 3 3 0 10-6 0"
        fill="none"
        strokeWidth={2}
      />
    </g>
  );
}

/** A slab to step on, under a singing bell. */
export function Pad({ lit }: { readonly lit: boolean }) {
  return (
    <svg className="zulzo-figure" viewBox="0 0 100 110" aria-hidden>
      <g {...OUTLINE}>
        <path d="M4 94v6c0 12 92 12 92 0v-6" fill="#4d4560" />
        <ellipse cx={50} cy={94} rx={46} ry={10} fill="#7d7396" />
        <ellipse cx={50} cy={94} rx={30} ry={5} fill={lit ? SLIME : '#3a3350'} />
        <path d="M12 92V44q0-26 38-26t38 26v48M50 18v14" fill="none" strokeWidth={8} />
        <path
          d="M12 92V44q0-26 38-26t38 26v48M50 18v14"
          fill="none"
          stroke="#b98b3a"
          strokeWidth={3.5}
        />
        <BellShape />
      </g>
    </svg>
  );
}

export function Bell() {
  return (
    <svg viewBox="20 26 60 60" aria-hidden {...OUTLINE}>
      <BellShape />
    </svg>
  );
}
