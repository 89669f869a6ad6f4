import { OUTLINE, SLIME } from './palette.ts';

export function SprayCan() {
  return (
    <svg className="zulzo-figure" viewBox="0 0 100 110" aria-hidden>
      <path d="M48 22L94 4q8 18 0 38z" fill="#8fc22f" opacity={0.7} />
      <g {...OUTLINE}>
        <path d="M34 16h13v14H34z" fill="#fff" />
        <path d="M20 44q2-16 20-16t20 16v60H20z" fill="#9aa6b5" />
        <path d="M20 52h40v40H20z" fill={SLIME} />
        <path d="M31 62h18L31 82h18" fill="none" strokeWidth={4} />
      </g>
    </svg>
  );
}
