// Finds a grid in the views, and which of its cells each move changes, by watching play.
import { isList, isRecord } from '../../../engine/json.ts';
import { anchorNames } from '../acts.ts';
import { cellsOf, symbolOf } from '../board.ts';
import type { Anchor, BoardLayout } from '../layout.ts';
import type { Sample } from '../samples.ts';
import { makeThing } from '../things.ts';

const FEWEST_CELLS = 9;
const LONGEST_SIDE = 64;
const MOST_SYMBOLS = 14;
/** A cell belongs to a move if the move changed it this often. */
const ALWAYS = 0.95;

interface Change {
  readonly seat: number;
  readonly names: readonly string[];
  readonly before: readonly string[];
  readonly after: readonly string[];
  readonly cells: readonly number[];
}

export function findBoard(samples: readonly Sample[], seats: number): BoardLayout | undefined {
  const boards = listPaths(samples[0]?.view, []).flatMap(
    (path) => tryBoard(samples, path, seats) ?? [],
  );
  return boards.sort((a, b) => b.anchors.length - a.anchors.length).at(0);
}

function listPaths(value: unknown, path: string[]): string[][] {
  if (isList(value)) return value.length >= 3 ? [path] : [];
  if (!isRecord(value)) return [];
  return Object.keys(value).flatMap((key) => listPaths(value[key], [...path, key]));
}

function tryBoard(samples: readonly Sample[], path: string[], seats: number) {
  const at = (view: unknown) =>
    path.reduce((holder, key) => (isRecord(holder) ? holder[key] : undefined), view);
  const boards = samples.map(({ after }) => at(after)).filter(isList);
  const length = boards.at(0)?.length ?? 0;
  if (boards.length < samples.length || boards.some((one) => one.length !== length)) return;
  const isNested = boards[0].every(isList);
  const longestRow = (most: number, row: unknown) => Math.max(most, isList(row) ? row.length : 0);
  const inner = boards.reduce((most, board) => board.reduce(longestRow, most), 1);
  if (length * inner < FEWEST_CELLS || length * inner > LONGEST_SIDE ** 2) return;
  if (isNested && length === seats) return;

  const symbolsAt = (view: unknown) => cellsOf(at(view), length, inner).map(symbolOf);
  const counts = new Map<string, number>();
  const changes: Change[] = [];
  for (const { seat, view, after: next, move } of samples) {
    const [before, after] = [symbolsAt(view), symbolsAt(next)];
    const cells = after.flatMap((symbol, cell) => (symbol === before[cell] ? [] : cell));
    for (const symbol of after) counts.set(symbol, counts.get(symbol) ?? 0);
    if (counts.size > MOST_SYMBOLS) return;
    changes.push({ seat, names: anchorNames(makeThing(move, {})), before, after, cells });
  }
  // An empty cell is the commonest one at the start.
  for (const symbol of changes[0].before) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  const symbols = [...counts.keys()].sort((a, b) => (counts.get(b) ?? 0) - (counts.get(a) ?? 0));
  const anchors = findAnchors(changes, symbols[0]);
  const covered = changes.filter(({ names }) => names.some((name) => anchors.has(name)));
  if (covered.length < changes.length / 3 || symbols.length > MOST_SYMBOLS) return;
  const columns = isNested ? inner : widthOf(length, [...anchors.values()]);
  const rows = (length * inner) / columns;
  if (Math.max(rows, columns) > LONGEST_SIDE) return;
  const marks = findMarks(changes, symbols, seats);
  return { place: path.join('.'), rows, columns, symbols, marks, anchors: [...anchors] };
}

function findAnchors(changes: readonly Change[], empty: string): Map<string, Anchor> {
  const byName = new Map<string, Change[]>();
  for (const change of changes) {
    for (const name of change.names) {
      if (!byName.has(name)) byName.set(name, []);
      byName.get(name)?.push(change);
    }
  }
  const anchors = new Map<string, Anchor>();
  const isOpen = ({ names }: Change) => !names.some((name) => anchors.has(name));
  // Parts come first: `from=12` says more, and is seen more often, than the whole move.
  const groups = [...byName].filter(([, uses]) => uses.length >= 2);
  const parts = groups.filter(([name, uses]) => !name.startsWith('(') && uses.length >= 5);
  const wholes = groups.filter(([name]) => name.startsWith('('));
  for (const [name, uses] of [...parts, ...wholes]) {
    if (name.startsWith('(') && !uses.some(isOpen)) continue;
    const sure = tally(uses).filter(([, times]) => times >= ALWAYS * uses.length);
    // Of two cells, the one that is left empty comes first.
    const isLeft = (cell: number) => Number(uses[0].after[cell] === empty);
    const cells = sure.map(([cell]) => cell).sort((a, b) => isLeft(b) - isLeft(a));
    if (cells.length > 0) anchors.set(name, { cells: cells.slice(0, 2), stack: false });
  }
  for (const [name, uses] of wholes) {
    const cells = uses.some(isOpen) ? stackOf(uses, empty) : undefined;
    if (cells) anchors.set(name, { cells, stack: true });
  }
  return anchors;
}

function tally(uses: readonly Change[]): [number, number][] {
  const times = new Map<number, number>();
  for (const { cells } of uses)
    for (const cell of cells) times.set(cell, (times.get(cell) ?? 0) + 1);
  return [...times].sort(([, a], [, b]) => b - a);
}

/** The cells in the order in which the move fills them, if it always fills the first empty one. */
function stackOf(uses: readonly Change[], empty: string): number[] | undefined {
  const cells = tally(uses).map(([cell]) => cell);
  if (cells.length < 2 || cells.length > LONGEST_SIDE) return undefined;
  const filled = (cell: number) => uses.filter(({ before }) => before[cell] !== empty).length;
  cells.sort((a, b) => filled(b) - filled(a));
  const agrees = ({ before, cells: changed }: Change) =>
    changed.includes(cells.find((cell) => before[cell] === empty) ?? -1);
  return uses.filter(agrees).length >= ALWAYS * uses.length ? cells : undefined;
}

/** The width of a board that is kept in one list: by its stacks, or else as square as can be. */
function widthOf(length: number, anchors: readonly Anchor[]): number {
  const stack = anchors.find((anchor) => anchor.stack)?.cells;
  const step = stack && Math.abs(stack[1] - stack[0]);
  const byStack = step === 1 ? stack?.length : step;
  if (byStack && length % byStack === 0) return byStack;
  let width = Math.ceil(Math.sqrt(length));
  while (length % width !== 0) width++;
  return width;
}

function findMarks(changes: readonly Change[], symbols: readonly string[], seats: number) {
  const written = Array.from({ length: seats }, () => new Set<number>());
  for (const { seat, cells, after, before } of changes) {
    for (const cell of cells) written[seat].add(symbols.indexOf(after[cell]));
    // Pieces that move may do so in their seat's own direction.
    if (cells.some((cell) => after[cell] === symbols[0] && before[cell] !== symbols[0])) return;
  }
  const marks = written.flatMap((own) => [...own]);
  const isOneEach = written.every((own) => own.size === 1) && new Set(marks).size === seats;
  return isOneEach ? marks : undefined;
}
