import type { Edit } from './grid/edit.ts';
import { CELLS, socketsOf, type Layout } from './grid/layout.ts';

/** Edits are too many to list. These two, which may be illegal, let random play build something. */
export function sampleEdits({ parts, wires }: Layout, palette: readonly string[]): Edit[] {
  const at = CELLS[(parts.length * 9) % CELLS.length];
  const edits: Edit[] = [{ kind: 'put', type: palette[parts.length % palette.length], at }];
  const unwired = parts
    .flatMap(socketsOf)
    .filter(({ name }) => !wires.some(({ from, to }) => name === from || name === to));
  const from = unwired.findLast(({ isOutput }) => isOutput);
  const to = unwired.find(({ isOutput }) => !isOutput);
  if (from && to) edits.push({ kind: 'wire', from: from.name, to: to.name });
  return edits;
}
