import { INK } from './palette.ts';
import type { Mood } from './poses.ts';

interface EyeProps {
  readonly mood: Mood;
  readonly transform: string;
  readonly iris: string;
  /** For a shut eye on a dark face. */
  readonly line?: string;
}

const SHUT = { hurt: 'M-10-8L9 1L-10 6', out: 'M-7-7L7 7M7-7L-7 7', glad: 'M-10 3Q0-10 10 3' };

/** An eye about 24 wide, whose inner corner is on the right. */
export function Eye({ mood, transform, iris, line = INK }: EyeProps) {
  if (mood !== 'calm' && mood !== 'fierce') {
    return <path d={SHUT[mood]} transform={transform} fill="none" stroke={line} />;
  }
  const brow = mood === 'fierce' ? -11 : -8;
  return (
    <g transform={transform} strokeWidth="2.5">
      <path d={`M-12 ${brow}L12 0Q8 9-2 8Q-12 6-12 ${brow}Z`} fill={iris} />
      <ellipse cx="3" cy="1.5" rx={mood === 'fierce' ? 2 : 3.4} ry="4.6" fill={INK} stroke="none" />
      <path d={`M-15 ${brow - 1}L13 0`} strokeWidth="4.5" />
    </g>
  );
}
