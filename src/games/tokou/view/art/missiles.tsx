// What each fighter throws. All fly to the right, and are about 120 long.
import { GOLD, INK, PAPER, VERMILION } from './palette.ts';

const OUTLINE = {
  stroke: INK,
  strokeWidth: 4,
  strokeLinejoin: 'round',
  strokeLinecap: 'round',
} as const;

export const FIREBALL = (
  <g {...OUTLINE}>
    <path
      d="M44 0C44 26 14 38-10 28L-48 30L-32 16L-78 4L-38-6L-58-26L-20-22L-26-38C10-36 44-28 44 0Z"
      fill={VERMILION}
    />
    <path
      d="M34 0C34 18 12 24-4 17L-24 16L-14 8L-42 1L-14-6L-22-16C6-24 34-20 34 0Z"
      fill={GOLD}
      stroke="none"
    />
    <circle cx="16" r="11" fill={PAPER} stroke="none" />
  </g>
);

export const BOULDER = (
  <g {...OUTLINE}>
    <path d="M-44-16H-74M-48 2H-88M-42 20H-66" stroke={PAPER} strokeWidth="6" />
    <path d="M-32-16L-10-36L22-32L40-6L32 24L2 38L-28 22Z" fill="#9a917f" />
    <path d="M40-6L32 24L2 38L-28 22L6 16Z" fill="#6c6558" strokeWidth="3" />
    <path d="M-10-36L-2-12L6 16M-2-12L22-32" fill="none" strokeWidth="3" />
  </g>
);

export const FEATHER = (
  <g {...OUTLINE}>
    <path
      d="M-86 6L-58-22L-48 8L-22-30L-12 26L10-26"
      fill="none"
      stroke="#fff7a8"
      strokeWidth="7"
    />
    <path
      d="M52 0Q20-24-20-18L-14-10L-46-12L-34 0L-46 12L-6 11L-12 19Q24 20 52 0Z"
      fill="#6c63ad"
    />
    <path d="M-56 0H40" stroke={PAPER} strokeWidth="3" />
  </g>
);

/** A star of `points` spikes about the origin, for blows and rays. */
export function starPath(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: points * 2 }, (_, index) => {
    const angle = (index * Math.PI) / points;
    const radius = index % 2 === 1 ? inner : outer * (index % 4 === 0 ? 1 : 0.78);
    return `${Math.round(Math.cos(angle) * radius)} ${Math.round(Math.sin(angle) * radius)}`;
  });
  return `M${corners.join('L')}Z`;
}
