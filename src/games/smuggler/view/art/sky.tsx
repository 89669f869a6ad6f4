import { Rng } from '../../../../engine/index.ts';
import { CREAM, GOLD } from './palette.ts';

const rng = new Rng('sky');
const POINTS = Array.from({ length: 110 }, () => [rng.int(1200), rng.int(900), rng.float()]);

const DOTS = POINTS.slice(12)
  .map(([x, y]) => `M${x} ${y}h.1`)
  .join('');
const SPARKLES = POINTS.slice(0, 12)
  .map(([x, y, size]) => {
    const r = 5 + size * 7;
    return `M${x} ${y - r}q0 ${r} ${r} ${r}q${-r} 0 ${-r} ${r}q0 ${-r} ${-r} ${-r}q${r} 0 ${r} ${-r}`;
  })
  .join('');

/** Stars and the sweep of a nebula, over 1200 by 900. */
export function SkyArt() {
  return (
    <g>
      <g fill="none" stroke="var(--smuggler-nebula, #2bb3a3)" opacity={0.09}>
        {[420, 260, 110].map((width) => (
          <path key={width} d="M-200 860C300 760 500 260 1400 160" strokeWidth={width} />
        ))}
      </g>
      <path d={DOTS} stroke={CREAM} strokeWidth={3} strokeLinecap="round" opacity={0.5} />
      <path d={SPARKLES} fill={GOLD} opacity={0.6} />
    </g>
  );
}

/** Covers its positioned parent. */
export function Sky() {
  return (
    <svg
      className="smuggler-sky"
      viewBox="0 0 1200 900"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden
    >
      <SkyArt />
    </svg>
  );
}
