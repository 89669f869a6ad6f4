// The marks along a card's left edge, which show when cards overlap in a fan.
import type { ReactNode } from 'react';
import { NIGHT, WHITE } from '../colour.ts';
import type { Stat } from '../design.ts';
import { around, burst, polygon, regular, rounded, type Point } from './paths.ts';
import { all, type Pen, type Tones } from './pen.tsx';

export function costGem(pen: Pen, cost: string | number, centre: Point, radius: number): ReactNode {
  const [rim, shine, face] = pen.savesInk
    ? [WHITE, WHITE, WHITE]
    : ['#d9962b', '#fff0b8', '#ffd45e'];
  const corners = [-5, -3, -1, 1].map((at) => around(centre, radius, at / 16));
  return (
    <>
      <path d={regular(centre, radius, 8, 1 / 16)} fill={rim} />
      <path d={polygon([centre, ...corners])} fill={shine} />
      <path d={regular(centre, radius * 0.8, 8, 1 / 16)} fill={face} />
      <path
        d={regular(centre, radius, 8, 1 / 16)}
        fill="none"
        stroke="#3d2708"
        strokeWidth={radius / 11}
        strokeLinejoin="round"
      />
      {pen.label(String(cost), centre.x, centre.y, radius * 1.5, radius * 1.3, NIGHT)}
    </>
  );
}

export function rankDisc(
  pen: Pen,
  rank: string | number,
  { x, y }: Point,
  radius: number,
  { line, deep }: Tones,
): ReactNode {
  return (
    <>
      <circle
        cx={x}
        cy={y}
        r={radius * 0.94}
        fill={pen.theme.paper}
        stroke={line}
        strokeWidth={radius / 11}
      />
      {pen.label(shortRank(rank), x, y, radius * 1.6, radius * 1.4, deep)}
    </>
  );
}

export function shortRank(rank: string | number = ''): string {
  return String(rank).replace(
    /^(a(?=ce$)|k(?=ing$)|q(?=ueen$)|j(?=ack$)).*/i,
    (_, initial: string) => initial.toUpperCase(),
  );
}

export function pointsStar(
  pen: Pen,
  points: string | number,
  centre: Point,
  radius: number,
): ReactNode {
  const [rim, face] = pen.savesInk ? [WHITE, WHITE] : ['#f08a24', '#fff3cf'];
  return (
    <>
      <path
        d={burst(centre, radius * 1.08, radius * 0.74, 5)}
        fill={rim}
        stroke="#3d2708"
        strokeWidth={radius / 11}
        strokeLinejoin="round"
      />
      <path d={burst(centre, radius * 0.84, radius * 0.6, 5)} fill={face} />
      {pen.label(String(points), centre.x, centre.y, radius * 1.25, radius * 1.1, NIGHT)}
    </>
  );
}

/** Tabs, each `height` high, with an amount and its icon. */
export function statTabs(
  pen: Pen,
  stats: readonly Stat[],
  tones: Tones,
  { x, y }: Point,
  height: number,
): ReactNode {
  return all(
    stats.map(({ word, amount }, row) => {
      const top = y + row * height * 1.1;
      const middle = top + height / 2;
      const digits = amount ? height * (amount.length > 1 ? 0.8 : 0.56) : 0;
      const width = digits + height * 1.08;
      return (
        <>
          <path
            d={rounded({ x, y: top, width, height }, Math.round(height / 4))}
            fill={pen.theme.paper}
            stroke={tones.line}
            strokeWidth={height / 18}
          />
          {amount &&
            pen.label(
              amount,
              x + height * 0.12 + digits / 2,
              middle,
              height,
              digits,
              pen.theme.ink,
            )}
          {pen.icon(word, x + width - height * 0.53, middle, height * 0.82)}
        </>
      );
    }),
  );
}
