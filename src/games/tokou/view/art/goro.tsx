// Goro, a mountain ogre with an iron club.
import { Eye } from './eye.tsx';
import { GOLD, INK, PAPER, VERMILION } from './palette.ts';
import type { Mood } from './poses.ts';
import type { Build } from './rig.tsx';

const SKIN = '#4a8fd0';
const SHADE = '#3569a8';
const IRON = '#4a4d63';

const BEADS = [
  [-34, -118],
  [-22, -100],
  [-3, -88],
  [56, -110],
  [42, -93],
  [20, -84],
];

function head(mood: Mood) {
  const open = mood === 'fierce' || mood === 'hurt' || mood === 'glad';
  return (
    <>
      <path
        d="M30-70L18-94L4-82L-14-102L-22-82L-50-90L-46-66L-74-62L-56-42L-78-24L-54-18L-62 6L-24 2Z"
        fill={PAPER}
      />
      <path d="M24-68Q44-78 42-106Q62-82 42-56Z" fill={GOLD} />
      <path d="M-34-50Q-28-78 8-78Q44-76 48-44Q62-22 54 2Q44 20 8 18Q-30 16-38-10Z" fill={SKIN} />
      <path d="M-20-62Q-36-84-24-114Q-18-88 2-72Q-6-60-20-62Z" fill={GOLD} />
      <path d="M-30-38L-54-46Q-52-18-34-16" fill={SKIN} />
      <circle cx="-44" cy="-11" r="7" fill="none" stroke={GOLD} />
      <Eye mood={mood} transform="translate(0 -40) scale(1.1)" iris="#fff3b0" />
      <Eye mood={mood} transform="translate(37 -40) scale(-0.8 1)" iris="#fff3b0" />
      <path d="M-20-60L-4-62L16-47L-4-51ZM26-47L40-60L52-57Z" fill={PAPER} strokeWidth="2.5" />
      <path d="M14-28Q24-40 34-28Q34-20 24-21Q14-19 14-28Z" fill={SHADE} strokeWidth="3" />
      {open ? (
        <path d="M-8-12Q20-18 46-13Q44 10 20 10Q-4 10-8-12Z" fill="#7d1c2b" strokeWidth="3" />
      ) : (
        <path d="M-10 0Q20-10 47-2" fill="none" />
      )}
      <path
        d="M-4 0Q-10-12-4-22Q4-12 7-2ZM35-3Q40-12 46-21Q50-10 44 0Z"
        fill={PAPER}
        strokeWidth="2.5"
      />
    </>
  );
}

export const GORO: Build = {
  neck: [18, 128],
  shoulder: [52, 104],
  hip: 30,
  head,
  torso: (
    <>
      <path d="M-54 4Q-70-50-68-104Q-50-144 6-144Q60-140 68-100Q92-50 62 4Z" fill={SKIN} />
      <ellipse cx="24" cy="-40" rx="46" ry="38" fill="#8dc0ec" stroke="none" />
      <path d="M26-38q8-4 8 4q-2 6-9 3" fill="none" strokeWidth="3" />
      <path d="M-58-6H66L74 34L52 26L40 46L20 32L2 48L-16 32L-38 44L-46 28L-68 34Z" fill={GOLD} />
      <path
        d="M-44 4l4 20l8-20ZM-12 6l6 22l6-22ZM22 6l8 20l4-20ZM50 4l8 16l2-16Z"
        fill={INK}
        strokeWidth="2"
      />
      <path d="M-58-8Q4 6 66-8" fill="none" strokeWidth="22" />
      <path d="M-58-8Q4 6 66-8" fill="none" stroke={PAPER} strokeWidth="14" />
      <path
        d="M-56-8Q4 6 64-8"
        fill="none"
        stroke={VERMILION}
        strokeWidth="14"
        strokeDasharray="8 14"
        strokeLinecap="butt"
      />
      {BEADS.map(([x, y]) => (
        <circle key={x} cx={x} cy={y} r="12" fill={VERMILION} strokeWidth="3" />
      ))}
    </>
  ),
  arm: {
    lengths: [54, 56],
    upper: (
      <>
        <path d="M-19 56Q-32 20-25-8Q0-34 25-8Q32 20 19 56" fill={SKIN} />
        <path d="M-12 8q2-16 16-12q12 6 4 17q-8 6-11-3" fill="none" stroke={SHADE} />
      </>
    ),
    lower: (
      <>
        <path d="M-20-6Q0-26 20-6Q26 16 16 44H-16Q-26 16-20-6Z" fill={SKIN} />
        <path d="M-19 46Q0 36 19 46Q28 76 0 78Q-26 76-19 46Z" fill={SKIN} />
        <path d="M-7 66V76M6 66V76" strokeWidth="3" />
        <path d="M-21 28H21L19 44H-19Z" fill={GOLD} />
      </>
    ),
  },
  weapon: (
    <>
      <circle cy="-34" r="9" fill="none" strokeWidth="6" />
      <path d="M-6-26H6V34H-6Z" fill={VERMILION} />
      <path d="M-9 32H9L23 150Q0 168-23 150Z" fill={IRON} />
      <path
        d="M-1 62V150M-13 80L-21 142M13 80L21 142"
        stroke="#d8dbe6"
        strokeWidth="8"
        strokeDasharray="0 20"
      />
    </>
  ),
  leg: {
    lengths: [46, 42],
    upper: <path d="M-22 48Q-34 20-27-4Q0-24 27-4Q34 20 22 48" fill={SKIN} />,
    lower: (
      <>
        <path d="M-22-4Q0-24 22-4Q27 18 17 42H-17Q-27 18-22-4Z" fill={SKIN} />
        <path d="M-21 26H21L18 40H-18Z" fill={PAPER} strokeWidth="3" />
      </>
    ),
  },
  foot: <path d="M-19-4H16Q42 0 42 14H-21ZM22 7V14M32 7V14" fill={SKIN} />,
};
