// The picture of a card that has none: its emblem in a landscape that its name decides.
import type { ReactNode } from 'react';
import { Rng } from '../../engine/rng.ts';
import { blend, NIGHT } from '../colour.ts';
import type { Design } from '../design.ts';
import { disc } from '../icons/shape.ts';
import { around, burst, polygon, regular, times, type Box, type Point } from './paths.ts';
import { all, round, type Pen } from './pen.tsx';

const GLOW = '#fff3d1';

/** Where the emblem stands. */
export interface Spot extends Point {
  readonly radius: number;
}

export function scene(pen: Pen, design: Design, box: Box, spot: Spot): ReactNode {
  if (design.href)
    return <image href={design.href} {...box} preserveAspectRatio="xMidYMid slice" />;
  if (pen.savesInk) return emblem(pen, design, spot);
  const { colour, name } = design;
  const rng = new Rng(name);
  const [sky, land] = [rng.pick(SKIES), rng.pick(LANDS)];
  const shades = [
    blend(colour, GLOW, 0.18),
    blend(colour, NIGHT, 0.12),
    blend(colour, NIGHT, 0.38),
  ];
  return (
    <>
      <rect {...box} fill={blend(colour, GLOW, 0.5)} />
      <path d={sky(box, spot, rng)} fill={blend(colour, GLOW, 0.66)} />
      <path
        d={disc(round(spot.x), round(spot.y), round(spot.radius))}
        fill={blend(colour, GLOW, 0.88)}
      />
      {all(
        shades.map((fill, layer) => (
          <path d={ridge(box, 0.68 + 0.11 * layer, land(rng))} fill={fill} />
        )),
      )}
      {emblem(pen, design, spot)}
    </>
  );
}

/** Its icon, or else its initials on a seal. */
export function emblem(pen: Pen, { emblem, name, colour }: Design, spot: Spot): ReactNode {
  const { x, y, radius } = spot;
  if (emblem) return pen.icon(emblem, x, y, radius * 1.62, 0.8);
  const { band, onBand, line } = pen.tones(colour);
  const seal = new Rng(`seal ${name}`).pick(SEALS);
  const words = name.match(/[\p{L}\p{N}]+/gu) ?? ['?'];
  const initials = words
    .slice(0, 2)
    .map((word) => (/^\d{1,3}$/.test(word) ? word : [...word][0].toUpperCase()));
  return (
    <>
      <path
        d={seal(spot, radius * 0.86)}
        fill={band}
        stroke={line}
        strokeWidth={radius / 20}
        strokeLinejoin="round"
      />
      <path d={seal(spot, radius * 0.73)} fill="none" stroke={onBand} strokeWidth={radius / 45} />
      {pen.label(initials.join(''), x, y, radius * 0.9, radius * 0.95, onBand, 'title')}
    </>
  );
}

const SEALS: ((centre: Point, radius: number) => string)[] = [
  (centre, radius) => regular(centre, radius, 6),
  (centre, radius) => regular(centre, radius, 8, 1 / 16),
  (centre, radius) => regular(centre, radius * 1.1, 4),
  (centre, radius) => burst(centre, radius, radius * 0.88, 14),
  (centre, radius) => burst(centre, radius * 1.05, radius * 0.8, 8),
];

const within = ({ x, y, width, height }: Box, point: Point): Point => ({
  x: Math.min(x + width, Math.max(x, point.x)),
  y: Math.min(y + height, Math.max(y, point.y)),
});

/** Rays from a point to the edges of a box. */
export function rays(box: Box, centre: Point, count: number): string {
  const toEdge = (turn: number) => {
    const { x, y } = around({ x: 0, y: 0 }, 1, turn);
    const across = ((x > 0 ? box.x + box.width : box.x) - centre.x) / x;
    const down = ((y > 0 ? box.y + box.height : box.y) - centre.y) / y;
    return around(centre, Math.min(Math.abs(across), Math.abs(down)), turn);
  };
  return times(count, (ray) =>
    polygon([centre, ...times(5, (step) => toEdge((ray + step / 8 - 0.249) / count))]),
  ).join('');
}

const SKIES: ((box: Box, spot: Spot, rng: Rng) => string)[] = [
  (box, spot, rng) => rays(box, spot, 10 + 2 * rng.int(5)),
  // Rings. Each inner edge runs the other way round, which makes a hole.
  (box, spot) =>
    times(6, (ring) => {
      const radius = spot.radius * (1.22 + 0.24 * ring);
      return polygon(
        times(48, (at) => within(box, around(spot, radius, (ring % 2 ? at : -at) / 48))),
      );
    }).join(''),
  // Stars.
  (box, spot, rng) =>
    times(20, (at) => {
      const x = box.x + 10 + ((at + rng.float()) / 20) * (box.width - 20);
      const size = 4 + 6 * rng.float();
      return burst({ x, y: box.y + 10 + rng.float() * box.height * 0.6 }, size, size / 3, 4);
    }).join('') + polygon(times(48, (at) => within(box, around(spot, spot.radius * 1.2, at / 48)))),
  // Bands, which widen towards the horizon.
  ({ x, y, width, height }) =>
    times(
      6,
      (band) =>
        `M${x} ${round(y + height * (0.08 + 0.12 * band))}h${width}v${round(height * 0.016 * (band + 1))}h${-width}z`,
    ).join(''),
];

/** Each gives the heights of a skyline from left to right, from 0 to 1. */
const LANDS: ((rng: Rng) => number[])[] = [
  (rng) => curve(rng, 1.2, (phase) => 0.5 + Math.sin(phase * 2 * Math.PI) / 2),
  (rng) => curve(rng, 5, (phase) => 0.55 - 0.5 * Math.abs(Math.sin(phase * Math.PI))),
  (rng) => curve(rng, 4, (phase) => 0.8 * Math.sqrt(Math.abs(Math.sin(phase * Math.PI)))),
  (rng) => times(9 + rng.int(3), (at) => (at % 2 ? 0.55 : 0) + 0.5 * rng.float()),
  (rng) => times(14, () => rng.float()).flatMap((level) => times(6, () => level * 0.9)),
];

function curve(rng: Rng, waves: number, height: (phase: number) => number): number[] {
  const start = rng.float();
  return times(61, (at) => height(start + (waves * at) / 60));
}

function ridge({ x, y, width, height }: Box, level: number, heights: readonly number[]): string {
  const skyline = heights.map((rise, at) => ({
    x: x + (width * at) / (heights.length - 1),
    y: y + height * (level + 0.06 - 0.14 * rise),
  }));
  return polygon([...skyline, { x: x + width, y: y + height }, { x, y: y + height }]);
}
