import type { Machine } from '../machine.ts';
import type { Place } from '../parts/place.ts';
import { capital, seatText, spaced } from '../words.ts';
import type { TableView } from './view.ts';

/** A view in a few lines. */
export function describe({ stage, inventory }: Machine, view: TableView): string {
  const contents = ({ key }: Place) => {
    const runs: { name: string; count: number }[] = [];
    for (const one of view.zones[key]) {
      const name = typeof one === 'string' ? stage.pieces.get(one).name : '';
      const last = runs.at(-1);
      if (last?.name === name) last.count++;
      else runs.push({ name, count: 1 });
    }
    const named = runs.map(({ name, count }) => {
      if (name === '') return `${count} unseen`;
      return count > 1 ? `${name} ×${count}` : name;
    });
    return named.join(', ');
  };
  const parts = [
    ...inventory.counters.map((one) => ({ ...one, text: `${view.counters[one.part.key]}` })),
    ...inventory.cups.map((one) => {
      return {
        ...one,
        text: view.dice[one.part.settings.key].map((face) => face ?? '?').join(' '),
      };
    }),
    ...inventory.zones.map((one) => ({ ...one, text: contents(one.part) })),
    ...inventory.boards.map((one) => {
      const used = one.part.cells.filter(({ key }) => view.zones[key].length > 0);
      return { ...one, text: used.map((cell) => `${cell.name} ${contents(cell)}`).join('; ') };
    }),
    ...Object.entries(view.data).map(([name, value]) => ({
      name,
      seat: undefined,
      text: JSON.stringify(value),
    })),
  ];
  const linesOf = (owner: number | undefined, indent: string) =>
    parts.flatMap(({ name, seat, text }) =>
      seat === owner && text ? `${indent}${capital(spaced(name))}: ${text}` : [],
    );
  const seats = stage.seats.flatMap((seat) => {
    const notes = [
      ...(seat === view.viewer ? ['you'] : []),
      ...(view.points
        ? [`${view.points[seat]} ${view.points[seat] === 1 ? 'point' : 'points'}`]
        : []),
      ...(view.out.includes(seat) ? ['out'] : []),
    ];
    return [
      `${seatText(seat)}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`,
      ...linesOf(seat, '  '),
    ];
  });
  const heading = `Round ${view.round}${view.phase && `, ${view.phase}`}.`;
  return [[heading, view.prompt ?? []].flat().join(' '), ...linesOf(undefined, ''), ...seats].join(
    '\n',
  );
}
