import type { Edit } from './edit.ts';
import { beside, partAt, socketsOf, type Layout, type Socket } from './layout.ts';

/** The wires that would join a part's free ports to the free ports that they touch. */
export function contactsOf(layout: Layout, cell: string): Edit[] {
  const freePorts = (at = '') => {
    const part = partAt(layout, at);
    const isFree = ({ name }: Socket) =>
      !layout.wires.some(({ from, to }) => name === from || name === to);
    return part ? socketsOf(part).filter(isFree) : [];
  };
  return freePorts(cell).flatMap((own) =>
    freePorts(beside(cell, own.side))
      .filter(({ side, isOutput }) => side === (own.side + 2) % 4 && isOutput !== own.isOutput)
      .map(({ name }): Edit => ({ kind: 'wire', from: own.name, to: name })),
  );
}
