import { GOLD, OUTLINE } from './palette.ts';

const WING = 'M76 118Q44 50 2 56q0 20 14 30-8 4-8 8 10 16 26 16-6 6-4 10 22 18 46 10z';

/** In a box of 200 by 200. */
export function AngeloShape() {
  return (
    <g {...OUTLINE} strokeWidth={3.5} className="zulzo-hover">
      <path d={WING} fill="#fff" />
      <path d={WING} fill="#fff" transform="matrix(-1 0 0 1 200 0)" />
      <path
        d="M78 108h44q18 44 22 80-14-8-22 2-10-10-22 2-12-12-22-2-8-10-22-2 4-36 22-80"
        fill="#dfeaff"
      />
      <path d="M72 132q14 22 28 12 14 10 28-12" fill="none" />
      <path d="M100 128q10 12 0 22-10-10 0-22" fill="#b9794e" strokeWidth={2.5} />
      <circle cx={100} cy={78} r={37} fill="#c98a5c" />
      <path
        d="M62 80q-12-12 0-22-2-18 16-18 8-14 22-6 14-8 22 6 18 0 16 18 12 10 0 22-2-16-14-18-12 6-24-2-12 8-24 2-12 2-14 18"
        fill="#fff3c9"
      />
      <path d="M77 84q7-9 14 0m18 0q7-9 14 0M90 98q10 9 20 0" fill="none" />
      <ellipse cx={100} cy={18} rx={32} ry={8} fill="none" stroke={GOLD} strokeWidth={7} />
    </g>
  );
}

export function Angelo() {
  return (
    <svg className="zulzo-angel" viewBox="0 0 200 200" aria-hidden>
      <AngeloShape />
    </svg>
  );
}

/** One life. */
export function Feather({ spent }: { readonly spent: boolean }) {
  return (
    <svg className="zulzo-feather" viewBox="0 0 30 40" data-spent={spent} aria-hidden>
      <path d="M27 2Q4 8 6 31q12 0 17-10l-5-1 7-4q3-7 2-14" />
      <path d="M3 38Q10 20 20 11" />
    </svg>
  );
}
