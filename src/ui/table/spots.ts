// Where the pieces of each kind of zone lie.
import { fanOut, rowsFor, type Spot } from './fan.ts';

export interface Room {
  readonly width: number;
  readonly height: number;
  readonly ratio: number;
  readonly pieceWidth: number;
  readonly lines: number;
}

export interface Lie {
  readonly spot: Spot;
  readonly isCovered: boolean;
}

export const ROW_STEP = 1.07;
/** With less of each card in sight than this many pixels, a fan can't be read or pressed. */
const LEAST_STEP = 38;
const OPEN_STEP = 0.86;
/** No hand is made narrower than this many pixels a card. */
const READABLE = 68;
const MOST_ROWS = 3;
/** Of a card in an upper row, this share is in sight. */
const ROW_SHOWN = 0.5;
/** A hand's ends droop, and its cards rise when they are lit. */
export const HAND_SLACK = 1.14;

function lies(spots: readonly Spot[]): Lie[] {
  const isCovered = spots.length > 1 && spots[1].x - spots[0].x < spots[0].width * 0.8;
  return spots.map((spot) => ({ spot, isCovered }));
}

export function handSpots(count: number, { width, height, ratio, pieceWidth }: Room): Lie[] {
  const cardFor = (rows: number) =>
    Math.min(
      pieceWidth,
      width,
      height / ratio / (rows === 1 ? HAND_SLACK : 1 + (rows - 1) * ROW_SHOWN),
    );
  const fits = (rows: number) =>
    rowsFor(
      count,
      width,
      Math.min(READABLE, cardFor(rows)),
      Math.min(LEAST_STEP, cardFor(1) * 0.6),
    ) <= rows;
  const rows = [1, 2].find(fits) ?? MOST_ROWS;
  // A hand gives up some size before it hides its cards' names.
  const apart = rows === 1 ? width / (1.2 + (count - 1) * OPEN_STEP) : 0;
  const card = Math.min(cardFor(rows), Math.max(READABLE, cardFor(rows) * 0.66, apart));
  const room = width - (rows === 1 ? card * 0.2 : 0);
  const middle = { x: width / 2, y: height / 2 - (rows === 1 ? card * 0.05 : 0) };
  const rowStep = card * ratio * ROW_SHOWN;
  const bend = Math.min(1, room / (card * 6));
  const spots = fanOut(count, {
    ...middle,
    room,
    card,
    step: rows === 1 ? 0.96 : 1.03,
    bend,
    rows,
    rowStep,
  });
  return lies(spots).map((lie) => (rows > 1 ? { ...lie, isCovered: true } : lie));
}

/** Overlapping by up to this much beats a further line. */
const TIGHT_STEP = 0.6;

export function rowSpots(count: number, { width, height, ratio, pieceWidth, lines }: Room): Lie[] {
  const tallest = (rows: number) =>
    Math.min(pieceWidth, width, height / (ratio * (1 + (rows - 1) * ROW_STEP)));
  const sizeOf = (rows: number, step: number) =>
    Math.min(tallest(rows), width / (1 + (Math.ceil(count / rows) - 1) * step));
  let rows = 1;
  while (
    rows < Math.min(lines, count) &&
    sizeOf(rows + 1, ROW_STEP) > sizeOf(rows, ROW_STEP) &&
    tallest(rows + 1) >= sizeOf(rows, TIGHT_STEP) * 0.8
  )
    rows++;
  // A little smaller is better than overlapping, but much smaller is not.
  const apart = sizeOf(rows, ROW_STEP);
  const card = apart >= tallest(rows) * 0.82 ? apart : tallest(rows);
  const fan = { x: width / 2, y: height / 2, room: width, card, step: ROW_STEP };
  return lies(fanOut(count, { ...fan, rows, rowStep: card * ratio * ROW_STEP }));
}

/** A pile looks no taller than this many pieces. */
export const PILE_STEPS = 3;

export function pileSpots(count: number, { width, height, ratio, pieceWidth }: Room): Lie[] {
  const card = Math.min(pieceWidth, width, height / ratio);
  const lean = Math.min(1.6, card / 40);
  return Array.from({ length: count }, (_, place) => {
    const rise = Math.min(PILE_STEPS, place) * lean;
    return {
      spot: { x: width / 2 - rise / 2, y: height / 2 - rise, turn: 0, width: card },
      isCovered: false,
    };
  });
}
