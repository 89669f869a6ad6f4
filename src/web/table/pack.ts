// Packs one area's parts into a box: boards take what the lines of other parts leave.
import { blockOf, CAPTION, type Block, type Standing } from './blocks.ts';
import type { BoardPart, Part, Parts } from './parts.ts';

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export interface Packed {
  /** `undefined` for the area's counters. */
  readonly part: Part | undefined;
  readonly box: Box;
  readonly pieceWidth: number;
}

export interface Area {
  readonly parts: Parts;
  readonly members: readonly Part[];
  readonly standing: Standing;
  /** The widths of the counters and notes that lie among them. */
  readonly tallies?: readonly number[];
}

const TALLY_HEIGHT = 29;
/** A step of a track is no smaller, in pixels. */
const LEAST_STEP = 22;
const SMALLEST_UNIT = 12;

const gapOf = (unit: number) => Math.min(22, Math.max(4, unit * 0.14));
const sum = (amounts: readonly number[]) => amounts.reduce((all, one) => all + one, 0);
const spanOf = (sizes: readonly number[], gap: number) =>
  sum(sizes) + gap * Math.max(0, sizes.length - 1);
const heightOfLine = (line: readonly Block[]) => Math.max(...line.map(({ height }) => height));

function talliesBlock(widths: readonly number[], unit: number, room: number): Block {
  const rows = Math.max(
    Math.ceil(sum(widths) / room),
    Math.min(widths.length, Math.floor(unit / TALLY_HEIGHT + 0.6)),
    1,
  );
  const width = Math.min(room, Math.max(...widths) * Math.ceil(widths.length / rows));
  return { part: undefined, least: width, most: width, height: rows * TALLY_HEIGHT, pieceWidth: 0 };
}

/** Each block joins the first line that has room. An author's rows keep theirs apart. */
function linesOf(
  { parts, members, standing, tallies = [] }: Area,
  unit: number,
  room: number,
): Block[][] {
  const { rows = [] } = standing === 'shared' ? parts.layout : {};
  const blocks = members
    .filter(({ kind }) => kind !== 'board')
    .map((part) => blockOf(part, parts, standing, unit, room));
  if (tallies.length > 0) blocks.push(talliesBlock(tallies, unit, room));
  const named = rows.map((row) =>
    row.flatMap((name) => blocks.filter(({ part }) => part?.entry.name === name)),
  );
  return [...named, blocks.filter((block) => !named.flat().includes(block))].flatMap((row) => {
    const [tight, easy] = [fill(row, 'least', unit, room), fill(row, 'most', unit, room)];
    return sum(easy.map(heightOfLine)) <= sum(tight.map(heightOfLine)) ? easy : tight;
  });
}

function fill(
  blocks: readonly Block[],
  size: 'least' | 'most',
  unit: number,
  room: number,
): Block[][] {
  const lines: Block[][] = [];
  for (const block of blocks) {
    const line = lines.find(
      (one) =>
        spanOf(
          [...one, block].map((each) => each[size]),
          gapOf(unit),
        ) <= room,
    );
    if (line) line.push(block);
    else lines.push([block]);
  }
  return lines;
}

const boardsOf = ({ members }: Area) =>
  members.filter((part): part is BoardPart => part.kind === 'board');

/** The size at which a board's cells suit cards of this width. A large board has to do with less. */
function boardSize({ parts, standing }: Area, { entry }: BoardPart, unit: number, room: number) {
  if (entry.kind === 'track') {
    const cell = Math.max(standing === 'rival' ? 10 : LEAST_STEP, unit * 0.45);
    const columns = Math.min(entry.cells.length, room / (cell * 1.2));
    const face = parts.faces.board(entry, columns / Math.ceil(entry.cells.length / columns));
    const scale = Math.min(cell, room / face.width);
    return { width: face.width * scale, height: face.height * scale };
  }
  const face = parts.faces.board(entry, 1.5);
  const weight = standing === 'own' && entry.isChosenFrom ? 1.9 : 1;
  const scale = unit * weight * Math.min(0.72, 6 / Math.max(face.width, face.height));
  return { width: face.width * scale, height: face.height * scale };
}

/** The two ways to lay an area out, of which the lower is taken. */
function plan(area: Area, unit: number, room: number) {
  const gap = gapOf(unit);
  const sizes = boardsOf(area).map((board) => boardSize(area, board, unit, room));
  const tall = (lines: readonly Block[][]) => spanOf(lines.map(heightOfLine), gap / 2);
  const boards = {
    width: Math.max(0, ...sizes.map(({ width }) => width)),
    height: spanOf(
      sizes.map(({ height }) => height),
      gap,
    ),
  };
  const below = linesOf(area, unit, room);
  const stacked = {
    sizes,
    lines: below,
    beside: 0,
    height: boards.width > room + 1 ? Infinity : boards.height + tall(below),
  };
  const rest = room - boards.width - gap;
  if (
    sizes.length === 0 ||
    below.length === 0 ||
    rest < Math.max(unit * 1.1, ...(area.tallies ?? []))
  )
    return stacked;
  const lines = linesOf(area, unit, rest);
  const beside = Math.min(
    rest,
    Math.max(
      ...lines.map((line) =>
        spanOf(
          line.map(({ most }) => most),
          gap,
        ),
      ),
    ),
  );
  const side = { sizes, lines, beside, height: Math.max(boards.height, tall(lines)) };
  return side.height < stacked.height ? side : stacked;
}

export const heightOf = (area: Area, unit: number, room: number) => plan(area, unit, room).height;

/** The width that its parts take in one line. */
export function widthOf(area: Area, unit: number, room: number): number {
  const boards = boardsOf(area).map((board) => boardSize(area, board, unit, room).width);
  return spanOf(
    [
      ...boards,
      ...linesOf(area, unit, room)
        .flat()
        .map(({ most }) => most),
    ],
    gapOf(unit),
  );
}

/** As large as fits, up to cards of `largest` pixels. */
export function pack(area: Area, width: number, height: number, largest: number): Packed[] {
  let unit = largest;
  while (unit > SMALLEST_UNIT && heightOf(area, unit, width) > height + 0.5) unit -= 1;
  const { lines, sizes, beside } = plan(area, unit, width);
  const gap = gapOf(unit);
  const heights = lines.map(heightOfLine);
  const hasBoards = sizes.length > 0;
  const between = hasBoards
    ? gap / 2
    : Math.max(gap / 2, Math.min(gap * 1.5, (height - sum(heights)) / (lines.length + 1)));
  const used = spanOf(heights, between);
  const wanted = {
    width: Math.max(...sizes.map((one) => one.width)),
    height: sum(sizes.map((one) => one.height)),
  };
  const tall = beside > 0 ? height : height - used;
  const wide =
    beside > 0
      ? Math.min(width - beside - gap, (wanted.width * tall) / wanted.height + gap)
      : width;
  const left = beside > 0 ? (width - wide - gap - beside) / 2 : 0;
  let top = 0;
  const packed = boardsOf(area).map((part, at): Packed => {
    const box = { left, top, width: wide, height: (tall * sizes[at].height) / wanted.height };
    top += box.height;
    return { part, box, pieceWidth: 0 };
  });
  top = hasBoards && beside === 0 ? tall : (height - used) / 2;
  for (const [at, line] of lines.entries()) {
    const strip = beside > 0 ? { left: left + wide + gap, width: beside } : { left: 0, width };
    packed.push(...spread(line, { ...strip, top, height: heights[at] }, gap));
    top += heights[at] + between;
  }
  return packed;
}

function spread(line: readonly Block[], strip: Box, gap: number): Packed[] {
  const spare =
    strip.width -
    spanOf(
      line.map(({ least }) => least),
      gap,
    );
  const share = Math.max(
    0,
    Math.min(1, spare / sum(line.map(({ least, most }) => most - least)) || 0),
  );
  const widths = line.map(({ least, most }) => least + (most - least) * share);
  let left = strip.left + (strip.width - spanOf(widths, gap)) / 2;
  return line.map(({ part, height, pieceWidth }, at) => {
    const lift = part || height > strip.height - CAPTION ? 0 : CAPTION / 2;
    const box = {
      left,
      top: strip.top + (strip.height - height) / 2 - lift,
      width: widths[at],
      height,
    };
    left += widths[at] + gap;
    return { part, box, pieceWidth };
  });
}
