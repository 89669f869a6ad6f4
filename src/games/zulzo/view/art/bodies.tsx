// The inhabitants, without their eyes. Each stands in a box of 100 by 110, with its eyes at y = 44.
import type { ReactNode } from 'react';
import type { Character } from '../../rules/floor.ts';
import { BONE, GOLD, INK } from './palette.ts';

export const BODIES: Readonly<Record<Character, ReactNode>> = {
  grub: (
    <>
      <path d="M34 96v11h-9q0-6 9-11M66 96v11h9q0-6-9-11" fill="#7fb241" />
      <path d="M32 66h36l7 34-9-4-7 5-9-5-9 5-7-5-9 4z" fill="#8a5a33" />
      <path d="M30 86h40" strokeWidth={5} />
      <path d="M28 38L2 28q4 24 26 26M72 38l26-10q-4 24-26 26" fill="#7fb241" />
      <ellipse cx={50} cy={48} rx={27} ry={24} fill="#93c94f" />
      <path d="M44 25l2-9 5 8 5-7 1 9M34 59q16 11 32-1" fill="none" />
      <path d="M38 62l2-8 4 10M57 63l3-9 3 7" fill={BONE} strokeWidth={1.5} />
    </>
  ),
  hoot: (
    <>
      <path d="M38 100l-5 7h12zM62 100l-7 7h12z" fill={GOLD} />
      <path d="M22 20l14 8h28l14-8q10 50 0 68-28 26-56 0-10-18 0-68" fill="#a87547" />
      <ellipse cx={50} cy={80} rx={19} ry={19} fill="#ecd3a4" />
      <path d="M41 74l3 4 3-4m6 0l3 4 3-4m-12 10l3 4 3-4" fill="none" strokeWidth={1.5} />
      <path d="M20 56Q4 76 20 94q10-18 0-38M80 56q16 20 0 38-10-18 0-38" fill="#7d5230" />
      <circle cx={38} cy={44} r={13} fill="#ecd3a4" />
      <circle cx={62} cy={44} r={13} fill="#ecd3a4" />
      <path d="M45 53h10l-5 11z" fill={GOLD} />
      <path d="M26 20l24-9 24 9-24 8z" fill="#3a2f55" />
    </>
  ),
  rattle: (
    <>
      <path d="M42 92v15h-8M58 92v15h8M86 107V36" fill="none" stroke={BONE} strokeWidth={4} />
      <path d="M86 18l6 19H80z" fill="#aab4c4" />
      <path d="M33 68h34l-3 28H36z" fill="#8b96a8" />
      <path d="M50 73v17m-8-10h16" stroke="#c2413b" strokeWidth={5} />
      <path d="M67 73l18 5M33 73l-9 16" stroke={BONE} strokeWidth={4} />
      <path d="M27 44a23 23 0 0146 0q0 12-10 15v9H37v-9q-10-3-10-15" fill={BONE} />
      <path d="M44 61v7m6-7v7m6-7v7M48 56l2-4 2 4z" strokeWidth={1.8} />
      <path d="M50 18q4-16 22-12-6 4-8 14" fill="#c2413b" />
      <path d="M25 34a26 22 0 0150 0z" fill="#aab4c4" />
    </>
  ),
  wisp: (
    <>
      <path
        d="M24 46a26 28 0 0152 0v14l14 10-14 4q2 18 10 28-12 2-17-7-6 10-14 0-8 10-15 0-8 8-18 3 4-10 2-24l-14-4 14-10z"
        fill="#d5ecf5"
        opacity={0.93}
      />
      <ellipse cx={50} cy={63} rx={5} ry={7} fill={INK} />
      <path d="M29 34l12-4m30 4l-12-4" fill="none" />
      <path d="M30 55q-4 8 0 9t0-9" fill="#6cc4f0" strokeWidth={1} />
    </>
  ),
  morel: (
    <>
      <path d="M30 32h40q2 40 8 66 0 9-28 9t-28-9q6-26 8-66" fill="#eddcb9" />
      <path d="M34 57q16-8 32 0 0 22-16 36-16-14-16-36" fill="#fff" />
      <path d="M44 63q6 4 12 0M86 107V70q0-8-8-6" fill="none" />
      <path d="M6 34Q12 4 50 4t44 30q-44 4-88 0" fill="#cf6a34" />
      <path
        d="M24 24a6 5 0 10.1 0M52 12a7 5 0 10.1 0M74 22a5 4 0 10.1 0"
        fill={BONE}
        stroke="none"
        transform="translate(0 -2)"
      />
    </>
  ),
  pip: (
    <>
      <path
        d="M30 62Q14 40 1 46q6 10 2 24 10-4 13 6 8-6 16 2M70 62q16-22 29-16-6 10-2 24-10-4-13 6-8-6-16 2"
        fill="#6f4aa8"
      />
      <path d="M43 90v12m14-12v12" strokeWidth={4} />
      <ellipse cx={50} cy={78} rx={17} ry={16} fill="#a77fe0" />
      <path d="M28 38L24 10l20 16M72 38l4-28-20 16" fill="#f0a0c4" />
      <circle cx={50} cy={48} r={24} fill="#a77fe0" />
      <path d="M39 57h22q-2 11-11 11t-11-11" fill={INK} />
      <path d="M42 57l3 6 3-6m4 0l3 6 3-6" fill="#fff" stroke="none" />
    </>
  ),
  sable: (
    <>
      <path d="M66 102q28 2 24-24-2-12 6-14" fill="none" stroke="#6d6a84" strokeWidth={7} />
      <path d="M38 64h24q14 24 10 43H28q-4-19 10-43" fill="#6d6a84" />
      <path d="M45 107V90m10 17V90" fill="none" />
      <path d="M24 46l2-34 16 14h16l16-14 2 34q0 22-26 22T24 46" fill="#84809e" />
      <path
        d="M47 53h6l-3 4zM42 60q5 3 8-3 3 6 8 3M30 55l-18-2m18 6l-16 5m56-9l18-2m-18 6l16 5"
        fill="none"
        strokeWidth={1.6}
      />
      <path d="M36 70q14 10 28 0" fill="none" stroke="#fff" strokeWidth={5} strokeDasharray="0 6" />
    </>
  ),
  croak: (
    <>
      <path d="M26 62h48l12 45H14z" fill="#7a4b3a" />
      <path d="M22 92q28 8 56 0M58 96v9" fill="none" stroke={GOLD} />
      <path d="M38 80q12-10 24 0-12 10-24 0" fill="#4fb397" />
      <path
        d="M25 46a13 14 0 0125-6 13 14 0 0125 6q12 6 8 16-6 12-33 12T17 62q-4-10 8-16"
        fill="#4fb397"
      />
      <path d="M26 60q24 9 48 0" fill="none" />
    </>
  ),
};
