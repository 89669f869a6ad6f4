// Each stands on the origin, about 90 wide and 100 tall. The face is drawn over it.
import type { ReactNode } from 'react';
import type { CargoLook } from '../../rules/level.ts';
import { CREAM, GOLD, INK, MINT, PINK, RED, STEEL, TANGERINE } from './palette.ts';

interface Body {
  readonly shape: ReactNode;
  /** The height of its eyes. */
  readonly eyes: number;
  readonly beak?: ReactNode;
}

/** Filled outlines, back to front. */
function paths(...layers: (readonly [fill: string, d: string])[]): ReactNode {
  return layers.map(([fill, d]) => <path key={d} d={d} fill={fill} />);
}

const oval = (x: number, y: number, rx: number, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;

const TORSO = 'M-21 0q-5-38 21-38t21 38z';
const SKIN = '#f3c79b';

export const BODIES: Readonly<Record<CargoLook, Body>> = {
  fox: {
    eyes: -57,
    shape: paths(
      [TANGERINE, 'M14-3q42 2 33-46q-22 8-33 30z'],
      [CREAM, 'M47-49q3 15 0 24l-15-15q7-6 15-9z'],
      [TANGERINE, TORSO],
      [CREAM, 'M-9 0q-3-26 9-26t9 26z'],
      [TANGERINE, 'M-30-66l-2-34 22 19h20l22-19-2 34 10 17q-18 24-40 24t-40-24z'],
      [CREAM, 'M-40-49q22-4 40 2q18-6 40-2q-18 24-40 24t-40-24z'],
      [INK, 'M-26-88l9 8-8 6zM26-88l-9 8 8 6zM-3-49h6l-3 3z'],
    ),
  },
  hen: {
    eyes: -55,
    shape: paths(
      ['none', 'M-10-8v8h-6M10-8v8h6'],
      [RED, 'M-14-76q-8-16 5-15q5-15 14-3q14-4 9 18z'],
      ['#fff', 'M0-80q25 0 27 30l17-4q4 46-44 46t-44-46l17 4q2-30 27-30z'],
      ['none', 'M-31-36q2 13 13 15M31-36q-2 13-13 15'],
      [RED, oval(0, -31, 5, 7)],
    ),
    beak: paths([GOLD, 'M-9-44l9-5 9 5-9 10z']),
  },
  grain: {
    eyes: -39,
    shape: paths(
      [
        GOLD,
        'M-4-76q-20-4-18-20q16 2 18 20zM4-76q20-4 18-20q-16 2-18 20zM0-76q-11-14 0-26q11 12 0 26z',
      ],
      [
        '#d9a865',
        'M-14-65l-9-14q23 6 46 0l-9 14q26 20 24 50q0 15-16 15h-44q-16 0-16-15q-2-30 24-50z',
      ],
      [RED, 'M-16-68h32v7h-32z'],
    ),
  },
  monk: {
    eyes: -58,
    shape: paths(
      ['#f6b93b', 'M-32 0q0-30 8-40q-20-34 24-60q44 26 24 60q8 10 8 40z'],
      [SKIN, oval(0, -55, 24, 23)],
      ['#b5651d', 'M-28-20q28 10 56 0l2 8q-30 10-60 0z'],
    ),
  },
  raider: {
    eyes: -51,
    shape: paths(
      ['#4a3f78', 'M-28 0q-4-36 28-36t28 36z'],
      [CREAM, 'M-24-70q-22-4-17-30q7 14 23 15zM24-70q22-4 17-30q-7 14-23 15z'],
      ['#86c95b', 'M-28-62l-14 2 13 15q2 23 29 23t29-23l13-15-14-2z'],
      [RED, 'M-30-62q2-28 30-28t30 28z'],
      [GOLD, 'M-6-13h12v9h-12z'],
    ),
  },
  hound: {
    eyes: -57,
    shape: paths(
      ['#b98354', TORSO],
      ['#d8a877', oval(0, -53, 29, 28)],
      ['#6d4428', 'M-24-74q-24 6-19 42q16 4 19-42zM24-74q24 6 19 42q-16 4-19-42z'],
      ['#3f6fd8', 'M-22-75l-6-14 28-11 28 11-6 14z'],
      [GOLD, `${oval(0, -87, 5)}${oval(0, -16, 6)}`],
      [INK, oval(0, -47, 4, 2.5)],
    ),
  },
  ox: {
    eyes: -60,
    shape: paths(
      ['#7d6a8f', 'M-42 0q-10-62 42-62t42 62h-26v-10h-32v10z'],
      [CREAM, 'M-22-70q-30 0-26-30q8 16 30 15zM22-70q30 0 26-30q-8 16-30 15z'],
      ['#9c88b0', oval(0, -56, 30)],
      [PINK, oval(0, -38, 22, 13)],
      ['none', oval(0, -21, 6)],
    ),
  },
  rat: {
    eyes: -47,
    shape: paths(
      ['none', 'M18-6q30 4 26-22'],
      [PINK, `${oval(-26, -70, 16)}${oval(26, -70, 16)}`],
      ['#a5adb8', 'M-25 0q-14-70 25-70t25 70z'],
      ['none', 'M-18-36l-20-4M-18-31l-19 4M18-36l20-4M18-31l19 4'],
      [PINK, oval(0, -38, 3.5, 2.5)],
    ),
  },
  sheep: {
    eyes: -48,
    shape: paths(
      [INK, 'M-18-14h7v14h-7zM11-14h7v14h-7z'],
      [
        '#fff',
        'M-24-16a15 15 0 01-15-23a15 15 0 017-27a16 16 0 0120-16a15 15 0 0124 0a16 16 0 0120 16a15 15 0 017 27a15 15 0 01-15 23a17 15 0 01-24 2a17 15 0 01-24-2z',
      ],
      ['#c7a6a0', `${oval(-29, -52, 10, 5)}${oval(29, -52, 10, 5)}`],
      ['#c7a6a0', oval(0, -44, 23, 24)],
    ),
  },
  cat: {
    eyes: -56,
    shape: paths(
      ['#7688d8', 'M16-2q36 2 26-42q-8-4-9 4q6 26-15 26z'],
      ['#7688d8', TORSO],
      ['#8fa0ee', 'M-31-62l1-34 20 15h20l20-15 1 34q6 36-31 36t-31-36z'],
      ['none', 'M-22-46l-20-3M-22-41l-18 5M22-46l20-3M22-41l18 5M0-80v8'],
      [RED, 'M0-22l-12-6v12l24-12v12z'],
    ),
  },
  blob: {
    eyes: -38,
    shape: paths(
      ['none', 'M0-66q-2-14 8-20'],
      [GOLD, oval(10, -88, 6)],
      [
        PINK,
        'M-34 0q-12-2-5-16q0-52 39-52t39 52q7 14-5 16q-8-6-16 0q-9-6-18 0q-9-6-18 0q-8-6-16 0z',
      ],
    ),
  },
  cheese: {
    eyes: -33,
    shape: paths(
      ['#ffe699', 'M-40-50l52-30q22 8 28 30z'],
      [GOLD, 'M-40-50h80v50h-80v-12a8 8 0 000-16z'],
      ['#e0a030', `${oval(29, -12, 5)}${oval(8, -63, 7, 4)}`],
    ),
  },
  gem: {
    eyes: -52,
    shape: paths(
      ['#59d8ff', 'M-24-84h48l19 28-43 56-43-56z'],
      ['#c4f3ff', 'M-24-84h48l-9 14h-30z'],
      ['#34407a', 'M-40-61h80l3 5-11 14h-64l-11-14z'],
    ),
  },
  egg: {
    eyes: -44,
    shape: paths(
      ['#ffe9a8', 'M0-96q24 0 35 50q7 46-35 46t-35-46q11-50 35-50z'],
      [
        TANGERINE,
        `${oval(-6, -77, 7, 6)}${oval(15, -66, 4)}${oval(-20, -16, 5)}${oval(18, -15, 6)}`,
      ],
    ),
  },
  duchess: {
    eyes: -54,
    shape: paths(
      ['#a45bd6', 'M-36 0q6-38 36-38t36 38z'],
      ['#e8e2f5', `${oval(-24, -60, 12)}${oval(24, -60, 12)}${oval(0, -72, 22, 14)}`],
      [SKIN, oval(0, -50, 24, 22)],
      [GOLD, 'M-14-80l-4-19 10 8 8-11 8 11 10-8-4 19z'],
      ['#fff', `${oval(-11, -23, 4)}${oval(0, -19, 5)}${oval(11, -23, 4)}`],
    ),
  },
  parrot: {
    eyes: -58,
    shape: paths(
      [RED, 'M-8-14l-8 14h32l-8-14z'],
      [MINT, 'M-22-52q-22 14-16 42l22-10zM22-52q22 14 16 42l-22-10z'],
      ['#35b56a', oval(0, -46, 26, 37)],
      ['#3f6fd8', 'M-17-76l-4-12 21-9 21 9-4 12z'],
      [STEEL, oval(0, -86, 3.5)],
    ),
    beak: paths([GOLD, 'M-9-48q9-8 18 0q0 14-9 21q-9-7-9-21z']),
  },
};
