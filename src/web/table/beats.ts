// A move's events, cut into what is shown at once.
import type { TableEvent } from '../../tabletop/index.ts';

const MILLISECONDS = {
  move: 340,
  each: 50,
  roll: 850,
  show: 1400,
  flip: 450,
  shuffle: 260,
  count: 300,
  log: 420,
  turn: 0,
};
/** What was just laid down stays this much longer before it is taken away, as a trick is. */
const LOOK_MS = 750;
const MOST_STAGGERED = 6;

export interface Beat {
  readonly events: readonly TableEvent[];
  readonly milliseconds: number;
}

const nameOf = (key: string) => key.split('.')[0];
const isMain = ({ type }: TableEvent) => !['log', 'turn', 'count'].includes(type);

function joins(main: TableEvent | undefined, event: TableEvent): boolean {
  if (!main || !isMain(event)) return true;
  if (main.type === 'move') return event.type === 'move' && nameOf(event.to) === nameOf(main.to);
  if (main.type === 'show') return event.type === 'flip' && event.zone === main.zone;
  return main.type === event.type;
}

export function beatsOf(events: readonly TableEvent[]): Beat[] {
  const groups: TableEvent[][] = [];
  for (const event of events) {
    const group = groups.at(-1);
    if (group && joins(group.findLast(isMain), event)) group.push(event);
    else groups.push([event]);
  }
  return groups.map((group, at) => ({
    events: group,
    milliseconds: lengthOf(group) + (undoes(groups.at(at + 1) ?? [], group) ? LOOK_MS : 0),
  }));
}

function lengthOf(group: readonly TableEvent[]): number {
  const moves = group.filter(({ type }) => type === 'move').length;
  const main = group.findLast(isMain);
  if (!main) return Math.max(...group.map(({ type }) => MILLISECONDS[type]));
  return MILLISECONDS[main.type] + Math.min(MOST_STAGGERED, moves) * MILLISECONDS.each;
}

function undoes(next: readonly TableEvent[], group: readonly TableEvent[]): boolean {
  const shown = group.flatMap((event) => {
    if (event.type === 'flip') return event.isUp ? event.zone : [];
    return event.type === 'move' && event.piece !== null ? event.to : [];
  });
  const isWhole = (zone: string) => shown.some((one) => nameOf(one) === nameOf(zone));
  return next.some(
    (event) =>
      (event.type === 'move' && isWhole(event.from)) ||
      (event.type === 'flip' && isWhole(event.zone)),
  );
}
