import { CANVAS, INK } from './palette.ts';

/** A boxing glove about 50 wide, punching to the right. */
export function Glove({ colour, transform }: { colour: string; transform: string }) {
  return (
    <g transform={transform} stroke={INK} strokeWidth="4" strokeLinejoin="round">
      <rect x="-27" y="-12" width="16" height="24" rx="4" fill={CANVAS} />
      <path d="M-15-13C-8-23 24-25 25-2C26 19 2 22-15 13Z" fill={colour} />
      <path d="M-6 6C2 0 14 4 11 12C9 19-2 19-8 15" fill={colour} strokeLinecap="round" />
      <path d="M2-13Q13-15 17-6" fill="none" stroke="#fff" opacity="0.7" strokeLinecap="round" />
    </g>
  );
}

/** The outline of an explosion, centred on the origin. */
export function burstPoints(radius: number, spikes = 10): string {
  return Array.from({ length: spikes * 2 }, (_, index) => {
    const angle = (index * Math.PI) / spikes;
    const reach = radius * (index % 2 === 1 ? 0.56 : index % 6 === 0 ? 1 : 0.86);
    return `${(Math.cos(angle) * reach).toFixed(1)},${(Math.sin(angle) * reach).toFixed(1)}`;
  }).join(' ');
}

/** Every other wedge of a circle around the origin. */
export function raysPath(radius: number, rays: number): string {
  const corner = (turn: number) => {
    const angle = (turn * Math.PI) / rays;
    return `${(Math.cos(angle) * radius).toFixed(1)} ${(Math.sin(angle) * radius).toFixed(1)}`;
  };
  return Array.from(
    { length: rays },
    (_, ray) => `M0 0L${corner(ray * 2)}L${corner(ray * 2 + 1)}Z`,
  ).join('');
}

export const SHIELD = 'M0-24Q10-17 21-17V0Q20 17 0 26Q-20 17-21 0V-17Q-10-17 0-24Z';
export const ANCHOR = 'M0-12V22M-10-4H10M-19 7Q-16 22 0 22Q16 22 19 7M0-12a6 6 0 1 1 .1 0';
