import { round } from './pen.tsx';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** Every piece is drawn this wide. */
export const WIDTH = 250;
/** The height of a hex that stands on a corner, over its width. */
export const HEX_RATIO = 2 / Math.sqrt(3);

export const polygon = (points: readonly Point[]) =>
  `M${points.map(({ x, y }) => `${round(x)} ${round(y)}`).join('L')}z`;

/** The point at a share of a whole turn, clockwise from the top. */
export const around = ({ x, y }: Point, radius: number, turn: number): Point => ({
  x: x + radius * Math.sin(turn * 2 * Math.PI),
  y: y - radius * Math.cos(turn * 2 * Math.PI),
});

export const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => make(index));

export const regular = (centre: Point, radius: number, sides: number, turn = 0) =>
  polygon(times(sides, (at) => around(centre, radius, turn + at / sides)));

export const burst = (centre: Point, outer: number, inner: number, points: number) =>
  polygon(times(2 * points, (at) => around(centre, at % 2 ? inner : outer, at / 2 / points)));

export function rounded({ x, y, width, height }: Box, radius: number): string {
  const [across, down] = [round(width - 2 * radius), round(height - 2 * radius)];
  const arc = (right: number, lower: number) =>
    `a${radius} ${radius} 0 0 1 ${right * radius} ${lower * radius}`;
  return `M${round(x + radius)} ${round(y)}h${across}${arc(1, 1)}v${down}${arc(-1, 1)}h${-across}${arc(-1, -1)}v${-down}${arc(1, -1)}z`;
}

export const inset = ({ x, y, width, height }: Box, by: number): Box => ({
  ...{ x: x + by, y: y + by },
  ...{ width: width - 2 * by, height: height - 2 * by },
});
