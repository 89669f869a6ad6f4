// A prefab's plan is nine lines of nine characters. Cells are `.`, or `*` for the landmark's, with
// `|` or `-` between them for a wall and a space for a way through. Joints are `+`.
import { z } from 'zod';
import { DIRECTIONS, OFFSETS, type Direction } from './compass.ts';

/** Cells along a container's side. */
export const SIDE = 4;
const LINES = 2 * SIDE + 1;
/** Every side has a door at this cell, so any two containers join however they are arranged. */
const DOOR = 1;
const DOORS: readonly [string, number, number, Direction][] = [
  ['top', DOOR, 0, 'up'],
  ['right', SIDE - 1, DOOR, 'right'],
  ['bottom', DOOR, SIDE - 1, 'down'],
  ['left', 0, DOOR, 'left'],
];

type Plan = readonly string[];

export function isOpen(plan: Plan, x: number, y: number, direction: Direction): boolean {
  const offset = OFFSETS[direction];
  return plan[2 * y + 1 + offset[1]][2 * x + 1 + offset[0]] === ' ';
}

/** The cell that shows the landmark, if the plan has one. */
export function landmarkCell(plan: Plan): { x: number; y: number } | undefined {
  const line = plan.findIndex((text) => text.includes('*'));
  return line < 0 ? undefined : { x: (plan[line].indexOf('*') - 1) / 2, y: (line - 1) / 2 };
}

function faultIn(plan: Plan): string | undefined {
  if (plan.length !== LINES || plan.some((line) => line.length !== LINES)) {
    return `a plan is ${LINES} lines of ${LINES} characters`;
  }
  for (const [row, line] of plan.entries()) {
    for (const [column, symbol] of [...line].entries()) {
      const allowed = [
        ['+', '- '],
        ['| ', '.*'],
      ][row % 2][column % 2];
      if (allowed.includes(symbol)) continue;
      const wanted = [...allowed].map((one) => `"${one}"`).join(' or ');
      return `line ${row + 1}, character ${column + 1} must be ${wanted}`;
    }
  }
  const shut = DOORS.find(([, x, y, direction]) => !isOpen(plan, x, y, direction));
  if (shut)
    return `the ${shut[0]} side needs a door at its second cell, or a neighbour could be cut off`;
  return walledOffCell(plan);
}

function walledOffCell(plan: Plan): string | undefined {
  const reached = new Set([DOOR]);
  for (const cell of reached) {
    const [x, y] = [cell % SIDE, Math.floor(cell / SIDE)];
    for (const direction of DIRECTIONS) {
      const [toX, toY] = [x + OFFSETS[direction][0], y + OFFSETS[direction][1]];
      const inside = Math.min(toX, toY) >= 0 && Math.max(toX, toY) < SIDE;
      if (inside && isOpen(plan, x, y, direction)) reached.add(toY * SIDE + toX);
    }
  }
  const lost = Array.from({ length: SIDE * SIDE }, (_, cell) => cell).find(
    (cell) => !reached.has(cell),
  );
  if (lost === undefined) return undefined;
  return `the cell in column ${(lost % SIDE) + 1}, row ${Math.floor(lost / SIDE) + 1} is walled off from the top door`;
}

export const prefabSchema = z.strictObject({
  landmark: z.string().max(24),
  plan: z.array(z.string()).superRefine((plan, context) => {
    const message = faultIn(plan);
    if (message !== undefined) context.addIssue({ code: 'custom', message });
  }),
});

export type Prefab = z.infer<typeof prefabSchema>;
