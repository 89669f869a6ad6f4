import type { DerivedRules } from '../derived/rules.ts';
import type { Machine } from '../machine.ts';
import type { Place } from '../parts/place.ts';
import { isAmong } from '../stage.ts';
import type { Manifest, PieceEntry, Traffic } from './manifest.ts';
import { Survey } from './survey.ts';

export function takeStock(machine: Machine, rules: DerivedRules): Manifest {
  const { stage, inventory, deeds, course } = machine;
  const survey = new Survey(machine, rules);
  const isCard = (kind: number) => stage.pieces.sheets[kind].length > 0;
  const trafficOf = (places: readonly Place[]): Traffic => ({
    most: Math.max(...places.map(({ number }) => survey.most[number])),
    mostKinds: Math.max(...places.map(({ number }) => survey.mostKinds[number])),
    example: stage.pieces.all.at(
      places.flatMap(({ number }) => [...survey.kinds[number]]).at(0) ?? Infinity,
    )?.id,
    holdsCards: places.some(({ number }) => [...survey.kinds[number]].some(isCard)),
    isChosenFrom: places.some(({ number }) => survey.isChosenFrom[number]),
  });
  const seenBy = ({ viewers }: Place) => stage.seats.filter((seat) => isAmong(viewers, seat));
  const keyOf = (name: string, seat?: number) => (seat === undefined ? name : `${name}.${seat}`);
  return {
    seats: stage.seats.length,
    pieces: piecesOf(machine, survey),
    zones: inventory.zones.map(({ name, seat, part, kind }) => ({
      ...{ key: part.key, name, seat, kind, isOrdered: part.isOrdered, seenBy: seenBy(part) },
      ...trafficOf(inventory.zones.filter((zone) => zone.name === name).map((zone) => zone.part)),
    })),
    boards: inventory.boards.map(({ name, seat, part: { cells, shape } }) => ({
      ...{ key: keyOf(name, seat), name, seat, kind: shape.kind, loops: shape.loops ?? false },
      cells: cells.map(({ key, index }) => ({
        ...shape.sites[index],
        key,
        links: shape.links[index],
      })),
      seenBy: seenBy(cells[0]),
      ...trafficOf(
        inventory.boards
          .filter((board) => board.name === name)
          .flatMap((board) => board.part.cells),
      ),
    })),
    counters: inventory.counters.map(({ name, seat, part: { key } }) => ({
      ...{ key, name, seat },
      isScore: survey.scores.has(key),
    })),
    dice: inventory.cups.map(({ name, seat, part: { settings } }) => {
      const { key, count, sides } = settings;
      return { key, name, seat, count, sides };
    }),
    data: inventory.dataNames.map((name, at) => ({ name, mayBeSeats: survey.mayBeSeats[at] })),
    actions: deeds.map(({ name }) => name),
    rounds: survey.endsEarly || course.until ? undefined : course.rounds,
    mostButtons: survey.mostButtons,
    phases: [...new Set(machine.runner.program.instructions.map(({ phase }) => phase))].filter(
      Boolean,
    ),
    hasPoints: course.points !== undefined,
    target: course.target,
  };
}

function piecesOf({ stage, inventory }: Machine, survey: Survey): PieceEntry[] {
  const { all, sheets } = stage.pieces;
  const listed = [...new Set(sheets)].filter(({ length }) => length > 0);
  const copies = all.map(() => 0);
  for (const value of inventory.fresh().places.flat()) copies[value >> 1]++;
  // A token is a family of its own.
  const familyOf = (kind: number) => (sheets[kind].length > 0 ? sheets[kind] : kind);
  const boards = new Map(
    inventory.boards.flatMap(({ part: { cells, shape } }) =>
      cells.flatMap(({ number }) =>
        [...survey.kinds[number]].map((kind) => [familyOf(kind), shape.kind] as const),
      ),
    ),
  );
  return all.map((piece, kind) => {
    const sheet = listed.indexOf(sheets[kind]);
    return {
      id: piece.id,
      name: piece.name,
      sheet: sheet < 0 ? undefined : sheet,
      seat: 'seat' in piece && typeof piece.seat === 'number' && sheet < 0 ? piece.seat : undefined,
      copies: copies[kind],
      fields: Object.fromEntries(Object.entries(piece)),
      board: boards.get(familyOf(kind)),
    };
  });
}
