import { kindsIn, SLOTS, type Kind } from './kinds.ts';
import type { Table } from './table.ts';
import type { View } from './view.ts';

const listed = (kinds: readonly Kind[]) => kinds.map((kind) => SLOTS[kind]).join(' ') || 'none';

export function describeView({ names }: Table, { turn, initiative, corners, own }: View): string {
  const fighters = corners.map(({ health, energy, held, burn, charge, lastPlan }, seat) => {
    const facts = `health ${health}, energy ${energy}, cards ${held}, burn ${burn}, charge ${charge}`;
    return `${names[seat]} (seat ${seat}): ${facts}; last plan: ${listed(lastPlan)}`;
  });
  const cards = own ? [`Hand: ${listed(kindsIn(own.hand))}`, `Plan: ${listed(own.plan)}`] : [];
  return [`Turn ${turn}. Seat ${initiative} has the initiative.`, ...fighters, ...cards].join('\n');
}
