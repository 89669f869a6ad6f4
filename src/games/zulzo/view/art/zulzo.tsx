import { BONE, GOLD, INK, OUTLINE, SLIME } from './palette.ts';

/** Head and shoulders, in a box of 200 by 230. */
export function ZulzoShape({ moved = false }: { readonly moved?: boolean }) {
  return (
    <g {...OUTLINE} strokeWidth={3.5}>
      <path
        d="M14 96l50 54h72l50-54q2 50-26 78 30 16 36 130H4q6-114 36-130Q12 146 14 96"
        fill="#3d1b5e"
      />
      <path d="M26 120l40 34h68l40-34q-6 34-34 50l-40 60-40-60q-28-16-34-50" fill="#8f1f4b" />
      <path d="M58 66Q18 56 26 4q14 30 50 36M142 66q40-10 32-62-14 30-50 36" fill={BONE} />
      <path d="M33 38l12-8m0 22l10-14m112 0l-12-8m0 22l-10-14" strokeWidth={2} />
      <path d="M50 84L20 74q6 32 32 36M150 84l30-10q-6 32-32 36" fill="#c93a3f" />
      <path d="M46 88q0-52 54-52t54 52q0 54-54 80-54-26-54-80" fill="#e2514b" />
      <path d="M88 160q12 6 24 0 0 22-16 34 2-16-8-34" fill={INK} />
      <path d="M78 40l-2-24 14 11 10-19 10 19 14-11-2 24q-22 6-44 0" fill={GOLD} />
      <path d="M60 86q16-12 32 6-20 14-32-6M140 86q-16-12-32 6 20 14 32-6" fill={SLIME} />
      <path className="zulzo-glance" d="M77 85v9m46-9v9" strokeWidth={5} />
      <path
        d={moved ? 'M58 78l30-10m54 10l-30-10' : 'M56 68l36 14m52-20q-18-2-34 16'}
        fill="none"
        strokeWidth={6}
      />
      <path d="M94 108q6 6 12 0" fill="none" />
      <path d="M64 116q36 16 74-4-8 36-38 36t-36-32" fill={INK} />
      <path d="M68 119q32 12 66-3l-8 18-6-9q-20 6-38 1l-6 10z" fill="#fff" strokeWidth={1.5} />
      {moved && (
        <path d="M62 96q-9 16 0 17t0-17M138 96q-9 16 0 17t0-17" fill="#9fe3ff" strokeWidth={1.5} />
      )}
      <circle cx={100} cy={208} r={9} fill={SLIME} />
    </g>
  );
}

export function Zulzo() {
  return (
    <svg className="zulzo-demon" viewBox="0 0 200 200" aria-hidden>
      <ZulzoShape />
    </svg>
  );
}
