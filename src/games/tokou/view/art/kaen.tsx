// Kaen, a fox who dances with fire.
import { Eye } from './eye.tsx';
import { GOLD, INK, PAPER, VERMILION } from './palette.ts';
import type { Mood } from './poses.ts';
import type { Build } from './rig.tsx';

const FUR = '#f58a33';
const SOCK = '#46262b';

function head(mood: Mood) {
  const open = mood === 'fierce' || mood === 'hurt';
  return (
    <>
      <path d="M6-72C10-96 22-112 38-122C46-102 43-78 34-56Z" fill="#d56a22" />
      <path d="M22-106L38-122Q43-108 42-96Z" fill={SOCK} />
      {open && <path d="M18-22L62-22L46-8L54 2Q30 12 10-2Z" fill="#8c1f2a" />}
      {open && <path d="M8-6Q30 4 54-1Q48 12 24 11Z" fill={PAPER} />}
      <path
        d="M-36-50C-32-82 20-88 37-58Q44-42 72-34C72-22 50-12 24-8C4 4-20 0-32-8L-54-10L-42-22L-58-32L-40-38Z"
        fill={FUR}
      />
      <path
        d="M-42-22Q-14-38 10-28Q40-34 70-28Q60-14 24-8C4 4-20 0-32-8L-54-10Z"
        fill={PAPER}
        strokeWidth="3"
      />
      <path d="M-34-56C-48-84-46-110-38-130C-16-116-2-94 0-72" fill={FUR} />
      <path d="M-28-68Q-36-88-33-106Q-18-92-14-74Z" fill={PAPER} stroke="none" />
      <path d="M-43-106L-38-130Q-27-123-20-114Z" fill={SOCK} />
      <path
        d="M14-76Q24-68 21-60Q12-64 14-76M-22-20L-4-19M-20-12L-5-13"
        fill={VERMILION}
        stroke={VERMILION}
        strokeWidth="3.5"
      />
      <ellipse cx="70" cy="-33" rx="6" ry="5" fill={INK} />
      {!open && <path d="M20-21Q30-14 50-20" fill="none" strokeWidth="3" />}
      {open && <path d="M40-13l4 8l4-10" fill={PAPER} strokeWidth="2" />}
      <Eye mood={mood} transform="translate(12 -45) scale(1.15)" iris="#ffe98a" />
    </>
  );
}

function tail(turn: number) {
  return (
    <g key={turn} transform={`rotate(${turn})`}>
      <path
        d="M0 6C-50 24-116 6-122-52C-124-78-112-96-122-124C-92-114-66-90-62-58C-58-30-34-12 0-8Z"
        fill={FUR}
      />
      <path
        d="M-122-52C-124-78-112-96-122-124C-92-114-68-92-63-64L-80-72L-82-48L-98-64L-108-40Z"
        fill={PAPER}
        strokeWidth="3"
      />
      <path
        d="M-118-88Q-114-104-122-124Q-100-116-86-100L-100-102L-102-84L-110-96Z"
        fill={VERMILION}
        stroke="none"
      />
    </g>
  );
}

export const KAEN: Build = {
  neck: [6, 84],
  shoulder: [17, 72],
  hip: 12,
  head,
  back: [24, -36, -6].map(tail),
  backAt: [-14, 0],
  torso: (
    <>
      <path d="M-24 4Q-20-30-31-72Q-20-92 4-92Q26-90 31-72Q30-36 24 4Z" fill={PAPER} />
      <path d="M-10-90L12-48L24-86Z" fill={FUR} strokeWidth="3" />
      <path d="M-12-88L16-30M25-84L12-46" fill="none" stroke={VERMILION} strokeWidth="7" />
      <path d="M-26-22H27L31 12H-31Z" fill={VERMILION} />
      <path d="M-26-26H27V-9H-26Z" fill={INK} />
      <path d="M-25-17H26M14-16Q24 2 16 20M14-16Q4 0 4 14" fill="none" stroke={GOLD} />
      <circle cx="14" cy="-16" r="7" fill={GOLD} strokeWidth="3" />
    </>
  ),
  arm: {
    lengths: [44, 46],
    upper: (
      <>
        <path d="M-12-6Q0-18 12-6L17 46Q-4 56-26 48Z" fill={PAPER} />
        <path d="M-21 41Q-3 47 13 40" fill="none" stroke={VERMILION} strokeWidth="5" />
      </>
    ),
    lower: (
      <>
        <path d="M-9-2Q0-10 9-2L8 40H-8Z" fill={FUR} />
        <path d="M-9 20H9L8 36H-8Z" fill={VERMILION} strokeWidth="3" />
        <path d="M-11 38Q0 30 11 38Q16 56 0 58Q-15 56-11 38Z" fill={SOCK} />
      </>
    ),
  },
  leg: {
    lengths: [58, 56],
    upper: (
      <>
        <path d="M-24 58L-17-4Q0-18 17-4L24 58Q0 80-24 58" fill={VERMILION} />
        <path d="M-5 14L-9 56M7 16L10 54" stroke="#9e2820" strokeWidth="3" />
      </>
    ),
    lower: (
      <>
        <path d="M-8 24H8L7 58H-7Z" fill={SOCK} />
        <path d="M-23-2Q0-18 23-2Q24 26 10 34H-10Q-24 26-23-2Z" fill={VERMILION} />
        <path d="M-10 36H10" stroke={GOLD} strokeWidth="5" />
      </>
    ),
  },
  foot: <path d="M-9-4H8Q30 2 30 13H-10Z" fill={SOCK} />,
};
