import type { Seat, Statistic } from '../../engine/rules.ts';
import { isPiece, kindOf } from '../pieces.ts';
import type { Stage } from '../stage.ts';
import { capital, spaced } from '../words.ts';
import type { Deed } from './deed.ts';
import type { Path } from './paths.ts';

/** Counts how often each seat chooses each card of a sheet, for each action that takes one from a zone. */
export class Uses {
  readonly definitions: Record<string, Statistic> = {};
  /** For each action: the place of its card among its choices, or -1, and where its counts begin. */
  private readonly places: number[];
  private readonly starts: number[] = [];
  /** For each kind: its place among the cards, or -1. */
  private readonly ranks: number[];
  private readonly keys: string[] = [];

  constructor(
    private readonly stage: Stage,
    deeds: readonly Deed[],
  ) {
    const { all, sheets } = stage.pieces;
    const cards = all.filter((_, kind) => sheets[kind].length > 0);
    this.ranks = all.map((piece) => cards.indexOf(piece));
    this.places = deeds.map(({ choices }) => choices.findIndex(({ kind }) => kind === 'card'));
    for (const { name, number } of deeds) {
      this.starts.push(this.keys.length);
      for (const card of this.places[number] < 0 ? [] : cards) {
        const key = `${name}.${card.id}`;
        this.keys.push(key);
        this.definitions[key] = { label: `${capital(spaced(name))} ${card.name}`, kind: 'use' };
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
    const rank = isPiece(card) ? this.ranks[kindOf(card)] : -1;
    return rank < 0 ? -1 : this.starts[deed.number] + rank;
  }

  measure(seat: Seat): Record<string, number> {
    const { keys } = this;
    const { uses } = this.stage.state;
    return Object.fromEntries(keys.map((key, at) => [key, uses[seat * keys.length + at]]));
  }
}
