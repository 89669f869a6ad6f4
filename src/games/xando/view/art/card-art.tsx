// Each picture is 120 by 76, centred on the origin.
import type { ReactNode } from 'react';
import type { Effect } from '../../rules/options.ts';
import type { Power } from '../../rules/table.ts';
import { CANVAS, GOLD, INK, SEAT_COLOURS } from './palette.ts';
import { ANCHOR, burstPoints, Glove, raysPath, SHIELD } from './shapes.tsx';

const [RED, BLUE] = SEAT_COLOURS;
const RAYS = raysPath(90, 12);

/** A thick line with an ink outline. */
function line(path: string, colour: string, width = 6) {
  return (
    <g fill="none">
      <path d={path} stroke={INK} strokeWidth={width + 6} />
      <path d={path} stroke={colour} strokeWidth={width} />
    </g>
  );
}

const cross = (x: number, y: number, colour = CANVAS) =>
  line(`M${x - 8} ${y - 8}l16 16m0-16l-16 16`, colour, 5);

const nought = (x: number, y: number, colour = CANVAS) =>
  line(`M${x} ${y - 9}a9 9 0 1 0 .1 0`, colour, 5);

const burst = (x: number, y: number, radius: number, colour = GOLD) => (
  <polygon points={burstPoints(radius)} transform={`translate(${x} ${y})`} fill={colour} />
);

const BY_EFFECT: Readonly<Record<Effect['type'], ReactNode>> = {
  damage: (
    <>
      {burst(24, -2, 32)}
      {line('M-54-10h14M-56 4h12M-50 18h12', CANVAS, 2)}
      <Glove colour={RED} transform="translate(-2 2) rotate(-10) scale(1.15)" />
    </>
  ),
  bounty: (
    <>
      <path
        d="M-9-15L-16-30Q0-25 16-30L9-15Q30 0 26 20Q24 31 0 31Q-24 31-26 20Q-30 0-9-15Z"
        fill={CANVAS}
      />
      {line('M-10-15H10', RED, 3)}
      {burst(0, 10, 14)}
      <circle cx="37" cy="22" r="9" fill={GOLD} />
      <circle cx="-38" cy="18" r="7" fill={GOLD} />
      <circle cx="42" cy="3" r="6" fill={GOLD} />
    </>
  ),
  remove: (
    <>
      {burst(0, 0, 37)}
      {burst(0, 0, 22, RED)}
      {nought(-42, -16, BLUE)}
      {nought(43, 17, BLUE)}
    </>
  ),
  pull: (
    <>
      {line('M-8-17H-26a17 17 0 0 0 0 34H-8', RED, 12)}
      {line('M-5-17h4M-5 17h4', CANVAS, 12)}
      {line('M14-10q5 10 0 20M23-7q3 7 0 14', GOLD, 2)}
      {cross(42, 0)}
    </>
  ),
  ward: (
    <>
      <path d={SHIELD} transform="scale(1.3)" fill={CANVAS} />
      <path d={SHIELD} transform="scale(0.8)" fill={BLUE} />
      {burst(-41, -14, 10)}
      {burst(42, 14, 10)}
    </>
  ),
  disarm: (
    <>
      <path
        d="M-26-26H-2L-8-12L0-2L-8 10L-2 28H-26Z"
        transform="rotate(-14) translate(-4 0)"
        fill={CANVAS}
      />
      <path
        d="M22-26H-2L-8-12L0-2L-8 10L-2 28H22Z"
        transform="rotate(14) translate(14 0)"
        fill={CANVAS}
      />
      {burst(0, -18, 15)}
    </>
  ),
  again: (
    <>
      {line('M24-12A27 27 0 1 0 25 10M27-27L25-10L9-13', GOLD)}
      {cross(-1, 0)}
    </>
  ),
  anchor: (
    <>
      <g transform="rotate(-12) scale(1.25)">{line(ANCHOR, CANVAS, 4.5)}</g>
      {line('M-56 22q6-7 12 0t12 0M34 22q6-7 12 0t12 0', BLUE, 3)}
    </>
  ),
  send: (
    <>
      {line('M-34 28V4Q-34-14-14-14Q2-14 2 0Q2 14 16 14H44M33 1L46 14L33 27', GOLD, 7)}
      {nought(34, -20, BLUE)}
    </>
  ),
};

const BY_POWER = new Map<string, ReactNode>(
  Object.entries({
    riposte: (
      <>
        {burst(0, -6, 30)}
        <Glove colour={BLUE} transform="translate(27 12) scale(-0.9 0.9) rotate(-25)" />
        <Glove colour={RED} transform="translate(-26 10) rotate(-25)" />
      </>
    ),
    snipe: (
      <>
        <circle r="26" fill={CANVAS} />
        {nought(0, 0, BLUE)}
        {line('M0-34v13M0 34v-13M-38 0h17M38 0h-17', RED, 4)}
      </>
    ),
    parry: (
      <>
        {nought(38, -18, BLUE)}
        {line('M50 24L12 8L25-5', GOLD, 3)}
        {burst(6, 6, 16)}
        <Glove colour={CANVAS} transform="translate(-20 2) rotate(-80) scale(1.2)" />
      </>
    ),
  }),
);

/** A power's own picture, or else that of its first effect. */
export function CardArt({ power }: { readonly power: Pick<Power, 'id' | 'effects'> }) {
  return (
    <svg className="card-art" viewBox="-60 -38 120 76" aria-hidden>
      <path d={RAYS} fill="#fff" opacity="0.13" />
      <g stroke={INK} strokeWidth="3" strokeLinecap="round" strokeLinejoin="round">
        {BY_POWER.get(power.id) ?? BY_EFFECT[power.effects[0].type]}
      </g>
    </svg>
  );
}
