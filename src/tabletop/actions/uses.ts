import type { Seat, Statistic } from '../../engine/rules.ts';
import type { Inventory } from '../parts/inventory.ts';
import { isPiece, type Piece } from '../pieces.ts';
import type { Stage } from '../stage.ts';
import { capital, spaced } from '../words.ts';
import type { Deed } from './deed.ts';
import type { Path } from './paths.ts';

/** Counts how often each seat chooses each piece, for each action that takes one from a zone. */
export class Uses {
  readonly definitions: Record<string, Statistic> = {};
  /** For each action: the place of its card among its choices, or -1, and where its counts begin. */
  private readonly places: number[];
  private readonly starts: number[] = [];
  /** For each action: the pieces that are counted. */
  private readonly counted: (readonly Piece[])[] = [];
  private readonly keys: string[] = [];

  constructor(
    private readonly stage: Stage,
    inventory: Inventory,
    deeds: readonly Deed[],
  ) {
    const { all, sheets } = stage.pieces;
    const cards = all.filter((_, kind) => sheets[kind].length > 0);
    this.places = deeds.map(({ choices }) => choices.findIndex(({ kind }) => kind === 'card'));
    for (const { name, number, sources = [] } of deeds) {
      // A zone that starts with pieces is for their like: the same sheet's, or tokens.
      const held = new Set(
        sources.flatMap((place) => inventory.startsWith(place)).map((kind) => sheets[kind].at(0)),
      );
      const alike = all.filter((_, kind) => held.has(sheets[kind].at(0)));
      const pieces =
        this.places[number] < 0 ? [] : ([alike, cards, all].find(({ length }) => length > 0) ?? []);
      this.starts.push(this.keys.length);
      this.counted.push(pieces);
      for (const piece of pieces) {
        const key = `${name}.${piece.id}`;
        this.keys.push(key);
        this.definitions[key] = { label: `${capital(spaced(name))} ${piece.name}`, kind: 'use' };
      }
    }
  }

  fresh(): number[] {
    return Array<number>(this.keys.length * this.stage.seats.length).fill(0);
  }

  count(path: Path, seat: Seat): void {
    const use = (path.use ??= this.useOf(path));
    if (use >= 0) this.stage.state.uses[seat * this.keys.length + use]++;
  }

  private useOf({ deed, chosen }: Path): number {
    const place = this.places[deed.number];
    const card = place < 0 ? undefined : chosen[place];
    const rank = isPiece(card) ? this.counted[deed.number].indexOf(card) : -1;
    return rank < 0 ? -1 : this.starts[deed.number] + rank;
  }

  measure(seat: Seat): Record<string, number> {
    const { keys } = this;
    const { uses } = this.stage.state;
    return Object.fromEntries(keys.map((key, at) => [key, uses[seat * keys.length + at]]));
  }
}
