import type { Shape } from '../tabletop/parts/shapes.ts';
import type { BoardEntry } from '../tabletop/shown/manifest.ts';
import { planBoard } from './board-plan.ts';
import { boardDrawing } from './draw/board.tsx';
import type { BoardFace } from './faces.ts';
import { plainPen } from './plain.ts';

/** A board for a hand-written view. `aspect` is the width over the height of its box. */
export function plainBoard(
  { kind, sites, links, loops = false }: Shape,
  aspect: number,
): BoardFace {
  const cells = sites.map((site, at) => ({ ...site, key: site.name, links: links[at] }));
  const board: Pick<BoardEntry, 'kind' | 'cells' | 'loops'> = { kind, cells, loops };
  const plan = planBoard(board, aspect);
  const drawn = boardDrawing(plainPen(), board, plan);
  return { ...plan, drawing: () => drawn };
}
