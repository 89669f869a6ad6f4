export const INK = '#4a3328';

export type Mood = 'asleep' | 'awake' | 'happy' | 'dizzy' | 'sad';

const EYES: Record<Mood, string> = {
  asleep: 'M-17-3q5 5 10 0M7-3q5 5 10 0',
  awake: 'M-12-6v4M12-6v4',
  happy: 'M-17-2q5-8 10 0M7-2q5-8 10 0',
  dizzy: 'M-16-8l8 8m0-8l-8 8M8-8l8 8m0-8l-8 8',
  sad: 'M-17-3l9-4M17-3l-9-4',
};

const MOUTHS: Record<Mood, string> = {
  asleep: 'M-2 9h4',
  awake: 'M-5 7q5 5 10 0',
  happy: 'M-7 6q7 13 14 0z',
  dizzy: 'M-9 10l4-3 5 3 5-3 4 3',
  sad: 'M-6 11q6-6 12 0',
};

export function Face({
  mood,
  y = 0,
  scale = 1,
}: {
  readonly mood: Mood;
  readonly y?: number;
  readonly scale?: number;
}) {
  return (
    <g transform={`translate(0 ${y}) scale(${scale})`} stroke={INK} strokeWidth={3} fill="none">
      <path d="M-21 6h3M18 6h3" stroke="#f0766b" strokeWidth={7} opacity={0.55} />
      <path d={EYES[mood]} strokeWidth={mood === 'awake' ? 6 : 3} className={`sl-eyes-${mood}`} />
      <path d={MOUTHS[mood]} fill={mood === 'happy' ? '#c4483e' : 'none'} />
    </g>
  );
}

/** Sets the outline that all drawings share. */
export const OUTLINE = {
  stroke: INK,
  strokeWidth: 4,
  strokeLinejoin: 'round',
  strokeLinecap: 'round',
} as const;
