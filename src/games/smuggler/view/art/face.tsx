import { CREAM, INK, RED } from './palette.ts';

export type Mood = 'calm' | 'happy' | 'hungry' | 'scared' | 'sad' | 'gone' | 'asleep';

const SHUT_EYES: Partial<Record<Mood, string>> = {
  happy: 'M-17 2q6-10 12 0M5 2q6-10 12 0',
  asleep: 'M-17-1q6 7 12 0M5-1q6 7 12 0',
  gone: 'M-16-5l10 10m0-10l-10 10M6-5l10 10m0-10l-10 10',
};

const BROWS: Partial<Record<Mood, string>> = {
  hungry: 'M-19-12l15 7M19-12l-15 7',
  scared: 'M-18-11l11-5M18-11l-11-5',
  sad: 'M-19-7l13-6M19-7l-13-6',
};

const MOUTHS: Readonly<Record<Mood, { d: string; fill: string }>> = {
  calm: { d: 'M-5 14q5 5 10 0', fill: 'none' },
  happy: { d: 'M-8 11h16q0 11-8 11t-8-11z', fill: RED },
  hungry: { d: 'M-13 11h26q-2 13-13 13t-13-13zl6 7 7-7 7 7 6-7', fill: '#fff' },
  scared: { d: 'M-5 18a5 6 0 1010 0a5 6 0 10-10 0', fill: INK },
  sad: { d: 'M-6 18q6-7 12 0', fill: 'none' },
  gone: { d: 'M-7 16q3.500-4 7 0t7 0', fill: 'none' },
  asleep: { d: 'M-3 15h6', fill: 'none' },
};

interface FaceProps {
  readonly mood: Mood;
  readonly y: number;
  readonly scale?: number;
  /** A beak takes the place of a mouth. */
  readonly mouth?: boolean;
}

export function Face({ mood, y, scale = 1, mouth = true }: FaceProps) {
  const shut = SHUT_EYES[mood];
  const scared = mood === 'scared';
  return (
    <g transform={`translate(0 ${y}) scale(${scale})`} strokeWidth={2.6}>
      {shut ? (
        <path d={shut} fill="none" strokeWidth={3.4} />
      ) : (
        [-11, 11].map((x) => (
          <g key={x}>
            <ellipse cx={x} rx={scared ? 9 : 7.5} ry={scared ? 10 : 8} fill="#fff" />
            <circle cx={x * 0.9} cy={1} r={scared ? 2.2 : 4.2} fill={INK} stroke="none" />
            <circle cx={x * 0.9 + 1.5} cy={-1} r={1.3} fill={CREAM} stroke="none" />
          </g>
        ))
      )}
      <path d={BROWS[mood]} fill="none" strokeWidth={3.6} />
      {mouth && <path {...MOUTHS[mood]} />}
      {(scared || mood === 'sad') && <path d="M27-14q8 12 0 13q-8-1 0-13z" fill="#9fe3ff" />}
    </g>
  );
}
