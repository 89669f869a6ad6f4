// Suzu, a crow who wanders with a sword.
import { Eye } from './eye.tsx';
import { GOLD, INK, JADE, PAPER, VERMILION } from './palette.ts';
import type { Mood } from './poses.ts';
import type { Build } from './rig.tsx';

const FEATHER = '#3b3563';
const SHEEN = '#6c63ad';
const STRAW = '#e9c879';

function head(mood: Mood) {
  const gape = mood === 'fierce' || mood === 'hurt' || mood === 'out' ? 22 : 0;
  return (
    <>
      <path
        d="M-28-62Q4-84 34-56Q42-20 22-2H-22L-48-6L-36-20L-56-28L-36-38L-50-52Z"
        fill={FEATHER}
      />
      <path d="M28-30L76-26Q52-10 26-14Z" transform={`rotate(${gape} 28 -28)`} fill="#d9922a" />
      <path d="M30-50Q66-50 86-22Q54-30 24-26Q22-40 30-50Z" fill={GOLD} />
      <path d="M-14-48Q4-56 24-42Q18-24 2-26Q-12-30-14-48Z" fill={VERMILION} stroke="none" />
      <Eye mood={mood} transform="translate(6 -39)" iris={PAPER} line={PAPER} />
      <g transform="rotate(-7)">
        <path d="M-74-60L0-106L78-58Q0-48-74-60Z" fill={STRAW} />
        <path
          d="M0-104L-40-57M0-104L-8-55M0-104L24-55M0-104L52-57"
          stroke="#b18a3e"
          strokeWidth="2.5"
        />
        <path d="M-64-58V-42" strokeWidth="2.5" />
        <circle cx="-64" cy="-36" r="7" fill={GOLD} strokeWidth="3" />
      </g>
    </>
  );
}

function wing(transform: string, fill: string) {
  return (
    <g transform={transform}>
      <path
        d="M4 0C-10-50-50-92-150-104Q-140-80-112-68L-158-62Q-140-40-108-36L-146-18Q-122-2-92-6L-114 20Q-88 26-66 12L-72 42Q-46 38-34 22L-26 44Q-4 28 4 0Z"
        fill={fill}
      />
      <path
        d="M-112-68L-62-48M-108-36L-56-28M-92-6L-48-12M-66 12L-36 0"
        stroke={SHEEN}
        strokeWidth="3"
      />
    </g>
  );
}

export const SUZU: Build = {
  neck: [6, 90],
  shoulder: [18, 74],
  hip: 11,
  head,
  back: (
    <>
      {wing('rotate(30) scale(0.9)', '#2a2549')}
      {wing('rotate(-8)', FEATHER)}
    </>
  ),
  backAt: [-14, -62],
  torso: (
    <>
      <path d="M-18-2L-70 34L-46 34L-54 54L-30 44L-26 60L0 8Z" fill={FEATHER} />
      <path
        d="M-22-14Q-22-40-31-74Q-20-94 4-94Q26-92 31-74Q30-40 23-14L34 26L4 18L-32 26Z"
        fill={JADE}
      />
      <path d="M-8-88L16-28M24-84L10-46" fill="none" stroke={PAPER} strokeWidth="6" />
      <path d="M-24-26H25V-8H-24Z" fill={PAPER} />
      <path d="M-22 12l6-7l6 7M12 10l6-7l6 7" fill="none" stroke={PAPER} strokeWidth="3" />
      <path d="M-24-98Q4-86 32-98L33-80Q4-66-26-82Z" fill={VERMILION} />
    </>
  ),
  arm: {
    lengths: [46, 46],
    upper: <path d="M-12-6Q0-18 12-6L16 48Q-2 56-19 48Z" fill={JADE} />,
    lower: (
      <>
        <path d="M-9-2Q0-10 9-2L8 40H-8Z" fill={PAPER} />
        <path d="M-8 14L8 19M-8 25L8 30" strokeWidth="2.5" />
        <path d="M-10 38Q0 31 10 38Q15 55 0 57Q-14 55-10 38Z" fill={FEATHER} />
      </>
    ),
  },
  weapon: (
    <>
      <path d="M-5 14H5Q12 90 0 156Q-8 140-4 110Z" fill="#eef4fb" strokeWidth="3" />
      <path d="M-5-26H5V14H-5Z" fill={VERMILION} strokeWidth="3" />
      <path d="M-13 12H13V19H-13Z" fill={GOLD} strokeWidth="3" />
    </>
  ),
  leg: {
    lengths: [58, 62],
    upper: <path d="M-15-4Q0-16 15-4Q26 40 13 64Q0 72-13 64Q-26 40-15-4Z" fill={FEATHER} />,
    lower: (
      <>
        <path d="M-5 20H5V62H-5Z" fill={GOLD} />
        <path d="M-11 0H11L8 32H-8Z" fill={PAPER} />
        <path d="M-9 14L9 19M-4 44H4M-4 52H4" stroke={INK} strokeWidth="2.5" />
      </>
    ),
  },
  foot: <path d="M-5-2H5L22 2L33 13L16 9L19 14L2 9L-17 14Z" fill={GOLD} strokeWidth="3.5" />,
};
