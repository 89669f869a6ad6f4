// What part of the maze is in sight, and how large. One unit is one cell.
import type { Point } from './layout.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The room around the maze. */
export const MARGIN = 1.5;

/** A maze opens zoomed in where its cells would be smaller than this many pixels. */
export const LEAST_CELL = 18;

const CLOSE_UP = { cells: 17, leastPixels: 24 };

export const withMargin = ({ width, height }: Size): Size => ({
  width: width + 2 * MARGIN,
  height: height + 2 * MARGIN,
});

/** The pixels to a cell with the whole maze on a screen. */
export function wholeCell(maze: Size, screen: Size): number {
  const { width, height } = withMargin(maze);
  return Math.min(screen.width / width, screen.height / height);
}

/** How many times larger the close-up is. */
export function closeUpZoom(maze: Size, screen: Size): number {
  const close = Math.min(screen.width, screen.height) / CLOSE_UP.cells;
  const whole = wholeCell(maze, screen);
  return whole > 0 ? Math.max(1, Math.max(CLOSE_UP.leastPixels, close) / whole) : 1;
}

/** Zooms in on a point, as far as that leaves no side of the screen empty. */
export function closeUp(maze: Size, screen: Size, point: Point) {
  const zoom = closeUpZoom(maze, screen);
  const { width, height } = withMargin(maze);
  const pan = (middle: number, whole: number, pixels: number) => {
    const spare = Math.max(0, whole * zoom - (pixels / wholeCell(maze, screen) || 0)) / 2;
    const wanted = (whole / 2 - middle - MARGIN) * zoom;
    return (whole * (1 - zoom)) / 2 + Math.max(-spare, Math.min(spare, wanted)) + MARGIN * zoom;
  };
  return { zoom, x: pan(point.x, width, screen.width), y: pan(point.y, height, screen.height) };
}
