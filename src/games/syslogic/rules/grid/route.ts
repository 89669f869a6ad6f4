import { beside, socketsOf, type Layout, type Socket } from './layout.ts';

const STEP = 10;
const BEND = 3;
/** For passing in front of another port, which that would wall in. */
const BLOCKING = 45;

interface Lead {
  readonly cell: string;
  readonly side: number;
  readonly cost: number;
  readonly path: readonly string[];
}

function takenCells({ parts, wires, obstacles }: Layout): Set<string> {
  return new Set([
    ...obstacles,
    ...parts.map(({ at }) => at),
    ...wires.flatMap(({ path }) => path),
  ]);
}

/** The cheapest way over free cells: short, then straight. Ties always fall the same way. */
export function route(layout: Layout, from: Socket, to: Socket): readonly string[] | undefined {
  const taken = takenCells(layout);
  const doorsteps = new Set(
    layout.parts.flatMap(socketsOf).map(({ at, side }) => beside(at, side)),
  );
  const arrival = (to.side + 2) % 4;
  const seen = new Set<string>();
  const leads: Lead[] = [{ cell: from.at, side: from.side, cost: 0, path: [] }];
  for (let lead = leads.shift(); lead; lead = leads.shift()) {
    const cell = beside(lead.cell, lead.side);
    if (cell === to.at && lead.side === arrival) return lead.path;
    if (!cell || taken.has(cell) || lead.path.includes(cell) || seen.has(cell + lead.side))
      continue;
    seen.add(cell + lead.side);
    const path = [...lead.path, cell];
    const cost = lead.cost + STEP + (doorsteps.has(cell) ? BLOCKING : 0);
    for (let side = 0; side < 4; side++) {
      leads.push({ cell, side, path, cost: cost + (side === lead.side ? 0 : BEND) });
    }
    leads.sort((one, other) => one.cost - other.cost);
  }
  return undefined;
}

/** Whether a wire can lie exactly here. */
export function isClear(layout: Layout, from: Socket, to: Socket, path: readonly string[]) {
  const taken = takenCells(layout);
  const cells = [from.at, ...path, to.at];
  return (
    beside(from.at, from.side) === cells[1] &&
    beside(to.at, to.side) === cells.at(-2) &&
    new Set(path).size === path.length &&
    path.every(
      (cell, index) =>
        !taken.has(cell) && [0, 1, 2, 3].some((side) => beside(cells[index], side) === cell),
    )
  );
}
