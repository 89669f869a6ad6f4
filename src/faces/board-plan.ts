// Where a board's cells lie, in units of one cell's width.
import type { BoardEntry } from '../tabletop/shown/manifest.ts';
import { around, HEX_RATIO, times, type Point } from './draw/paths.ts';
import type { BoardFace } from './faces.ts';

export type BoardShape = Pick<BoardEntry, 'kind' | 'cells' | 'loops'>;
export type BoardPlan = Omit<BoardFace, 'drawing'>;

/** From one round cell to the next. */
const STRIDE = 1.16;
const MARGIN = 0.06;

export function planBoard(board: BoardShape, aspect: number): BoardPlan {
  const { kind, cells } = board;
  if (kind === 'grid') return framed('square', cells);
  if (kind === 'hexes') {
    return framed(
      'hex',
      cells.map(({ x, y }) => ({ x: x + y / 2, y: y * 0.75 * HEX_RATIO })),
    );
  }
  if (kind === 'map') return framed('round', mapped(board, aspect));
  const points = (board.loops && cells.length > 3 ? circuit : folded)(cells.length, aspect);
  return framed(
    'round',
    points.map(({ x, y }) => ({ x: x * STRIDE, y: y * STRIDE })),
  );
}

function framed(cellShape: BoardPlan['cellShape'], points: readonly Point[]): BoardPlan {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const across = 0.5 + MARGIN;
  const down = (cellShape === 'hex' ? HEX_RATIO / 2 : 0.5) + MARGIN;
  const [left, top] = [Math.min(...xs) - across, Math.min(...ys) - down];
  return {
    cellShape,
    width: Math.max(...xs) + across - left,
    height: Math.max(...ys) + down - top,
    centres: points.map(({ x, y }) => ({ x: x - left, y: y - top })),
  };
}

/** To and fro, in as many rows as make the cells largest. */
function folded(length: number, aspect: number): Point[] {
  const room = (columns: number) => Math.max(columns / aspect, Math.ceil(length / columns));
  const columns = times(length, (at) => at + 1).reduce((best, one) =>
    room(one) <= room(best) ? one : best,
  );
  return times(length, (at) => {
    const y = Math.floor(at / columns);
    return { x: y % 2 ? columns - 1 - (at % columns) : at % columns, y };
  });
}

/** Clockwise round a rectangle. */
function circuit(length: number, aspect: number): Point[] {
  const half = Math.ceil(length / 2);
  const down = Math.min(half - 1, Math.max(1, Math.round((half + 2) / (1 + aspect) - 1)));
  const across = half - down;
  return times(length, (at) => {
    const step = at % half;
    const [x, y] = [Math.min(step, across), Math.max(0, step - across)];
    return at < half ? { x, y } : { x: across - x, y: down - y };
  });
}

const LINK = 1.7;
const NEAREST = 1.25;

/** Stress majorisation: cells lie as far apart as the way between them is long. */
function mapped({ cells }: BoardShape, aspect: number): Point[] {
  const count = cells.length;
  const steps = cells.map((_, start) => {
    const found = new Map([[start, 0]]);
    for (const [at, far] of found) {
      for (const next of cells[at].links) if (!found.has(next)) found.set(next, far + 1);
    }
    const apart = Math.max(...found.values()) + 1;
    return cells.map((_, at) => LINK * (found.get(at) ?? apart));
  });
  const rounds = Math.min(150, Math.ceil(3e6 / count ** 2));
  const tries = times(count > 60 ? 1 : 6, (attempt) => {
    const points = times(count, (at) =>
      around({ x: 0, y: 0 }, 1 + Math.sqrt(at), at * (attempt ? 0.618 * attempt : 1 / count)),
    );
    for (let round = 0; round < rounds; round++)
      points.forEach((_, at) => (points[at] = relaxed(points, at, steps[at])));
    const stress = points.flatMap((one, at) =>
      points.map((other, to) => (at === to ? 0 : (distance(one, other) / steps[at][to] - 1) ** 2)),
    );
    return { points, stress: stress.reduce((sum, part) => sum + part, 0) };
  });
  const { points } = tries.reduce((best, one) => (one.stress < best.stress - 1e-6 ? one : best));
  const nearest = points.reduce(
    (least, one, at) =>
      Math.min(least, ...points.slice(0, at).map((other) => distance(one, other))),
    NEAREST,
  );
  const scale = NEAREST / Math.max(nearest, 0.05);
  const turns = times(24, (at) => {
    const [cos, sin] = [
      Math.cos((at * Math.PI) / 24) * scale,
      Math.sin((at * Math.PI) / 24) * scale,
    ];
    const turned = points.map(({ x, y }) => ({ x: x * cos - y * sin, y: x * sin + y * cos }));
    const { width, height } = framed('round', turned);
    return { turned, room: Math.max(width / aspect, height) };
  });
  return turns.reduce((best, one) => (one.room < best.room ? one : best)).turned;
}

const distance = (one: Point, other: Point) => Math.hypot(one.x - other.x, one.y - other.y);

function relaxed(points: readonly Point[], at: number, wanted: readonly number[]): Point {
  const own = points[at];
  let [x, y, weights] = [0, 0, 0];
  points.forEach((other, to) => {
    if (to === at) return;
    const apart = distance(own, other) || 1;
    const weight = (apart < NEAREST ? 4 : 1) / wanted[to] ** 2;
    const far = apart < NEAREST ? LINK : wanted[to];
    x += weight * (other.x + (far * (own.x - other.x)) / apart);
    y += weight * (other.y + (far * (own.y - other.y)) / apart);
    weights += weight;
  });
  return weights ? { x: x / weights, y: y / weights } : own;
}
