// What is drawn, whichever surface draws it. One unit is one tile.
import type { Seat } from '../../../../engine/index.ts';
import { pointsOn, type Line } from '../../rules/move.ts';
import { tileAt, tilesWithin, type Point } from '../../rules/rings.ts';
import type { View } from '../../rules/state.ts';
import { GOLD, SIDES } from '../art/palette.ts';
import { samePoint } from '../same-point.ts';

export interface Picture {
  readonly view: View;
  /** The tile under the pointer or the keyboard's cursor. */
  readonly cursor?: Point;
  /** Whose mark to preview there. */
  readonly ghost?: Seat;
  /** The first end of a claim that is being drawn. */
  readonly anchor?: Point;
  /** Tiles that a hint or a lesson points at. */
  readonly pointed: readonly Point[];
  /** The tiles of claimed lines, which take their owner's tint. */
  readonly scored: ReadonlySet<number>;
}

/** Seconds since each kind of thing last happened. */
export interface Ages {
  readonly mark: number;
  readonly ring: number;
  readonly claims: ReadonlyMap<Line, number>;
  readonly misclaim?: { readonly line: Line; readonly age: number };
}

export interface Camera extends Point {
  /** How many tiles are in sight on each side of the middle. */
  readonly reach: number;
  /** In radians: from straight above, and around the board. */
  readonly tilt: number;
  readonly turn: number;
}

export interface Shot {
  readonly picture: Picture;
  readonly ages: Ages;
  readonly camera: Camera;
  /** Follows the cursor smoothly, so that tiles swell as it passes. */
  readonly swell: Point & { readonly height: number };
}

/** Positions on screen are in CSS pixels from the canvas's top left. */
export interface Surface {
  readonly canvas: HTMLCanvasElement;
  resize(width: number, height: number): void;
  draw(shot: Shot): void;
  toBoard(screen: Point): Point;
  toScreen(board: Point): Point;
  dispose(): void;
}

/** A chequer, which leads the eye along the diagonals. */
const TILE_COLOURS = ['#fff1d6', '#ffe2b3'];

export const SETTLED_AFTER = 2.2;
const DROP_SECONDS = 0.8;
const RING_SECONDS = 0.8;

const clamp = (value: number) => Math.max(0, Math.min(1, value));

export function tileColour({ view, pointed, anchor, scored }: Picture, point: Point): string {
  if (samePoint(anchor, point) || pointed.some((one) => samePoint(one, point))) return GOLD;
  const tile = tileAt(point.x, point.y);
  if (scored.has(tile)) return SIDES[view.marks[tile]].tint;
  return TILE_COLOURS[Math.abs(point.x + point.y) % 2];
}

/** From 0 to 1: how far a tile of a new ring has come. They arrive one after another. */
export function arrival({ picture: { view }, ages }: Shot, tile: number): number {
  const first = tilesWithin(view.radius - 1);
  if (tile < first) return 1;
  const delay = 0.3 + (RING_SECONDS * (tile - first)) / (view.marks.length - first);
  return 1 - (1 - clamp((ages.ring - delay) / DROP_SECONDS)) ** 3;
}

/** The latest mark springs up. */
export function markSize({ picture: { view }, ages }: Shot, tile: number): number {
  const time = tile === view.last ? clamp(ages.mark / 0.5) : 1;
  return 1 - Math.cos(time * 9) * (1 - time) ** 2;
}

export interface Ribbon {
  readonly from: Point;
  readonly to: Point;
  readonly colour: string;
  readonly width: number;
  /** Drawn over the marks, not under them. */
  readonly raised?: boolean;
}

function part(line: Line, start: number, end: number) {
  const points = pointsOn(line);
  const [first, last] = [points[0], points[points.length - 1]];
  const at = (share: number) => ({
    x: first.x + (last.x - first.x) * share,
    y: first.y + (last.y - first.y) * share,
  });
  return { from: at(start), to: at(end) };
}

const DASHES = [0, 0.21, 0.42, 0.63, 0.84];

/** Claimed lines are solid and lie under the marks. Missed ones are dashed, and lie over them. */
export function ribbonsOf({ picture: { view, anchor, cursor }, ages }: Shot): Ribbon[] {
  const ribbons = view.players.flatMap(({ claimed, missed }, seat): Ribbon[] => [
    ...claimed.map((line) => {
      const age = ages.claims.get(line) ?? Infinity;
      const glow = 1 - clamp((age - 0.5) / 0.6);
      const colour = glow > 0.3 ? GOLD : SIDES[seat].ribbon;
      return {
        ...part(line, 0, clamp(age / 0.25)),
        colour,
        width: 0.075 + 0.16 * glow,
        raised: glow > 0.3,
      };
    }),
    ...missed.flatMap((line) =>
      DASHES.map((start) => ({
        ...part(line, start, start + 0.13),
        colour: '#4b2a6b',
        width: 0.1,
        raised: true,
      })),
    ),
  ]);
  if (view.held !== null) {
    ribbons.push({ ...part(view.held, 0, 1), colour: GOLD, width: 0.1, raised: true });
  }
  const { misclaim } = ages;
  if (misclaim && misclaim.age < 1) {
    ribbons.push({
      ...part(misclaim.line, 0, 1),
      colour: '#6b6170',
      width: 0.2 * (1 - misclaim.age),
      raised: true,
    });
  }
  if (anchor && cursor)
    ribbons.push({ from: anchor, to: cursor, colour: GOLD, width: 0.17, raised: true });
  return ribbons;
}
