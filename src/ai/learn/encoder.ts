import { digest, mix } from '../../engine/digest.ts';
import { isList } from '../../engine/json.ts';
import type { Seat } from '../../engine/rules.ts';
import { Acts, type Act } from './acts.ts';
import { Board } from './board.ts';
import { Comparer, type Sink } from './comparer.ts';
import { sizesOf, type Layout, type Sizes } from './layout.ts';
import { Names } from './names.ts';
import { Scaler } from './scaler.ts';
import { Things } from './things.ts';
import { ViewReader } from './view-reader.ts';

/**
 * Turns one seat's view and legal moves into numbers: features of the view, and for each move its
 * traits and the patterns that it has. All its lists are overwritten by the next call.
 */
export class Encoder implements Sink {
  readonly sizes: Sizes;
  /** 1, then the layout's features. */
  readonly features: Float32Array;
  readonly acts: Act[] = [];
  /** Move `m` has the traits from `traitEnds[m - 1]` up to `traitEnds[m]`, and likewise patterns. */
  readonly traits: number[] = [];
  readonly traitEnds: number[] = [];
  readonly patterns: number[] = [];
  readonly patternEnds: number[] = [];
  readonly reader: ViewReader;
  readonly measureNames: Names;
  private readonly moves: Acts;
  private readonly scaler: Scaler;
  private readonly comparer: Comparer;
  private readonly board: Board | undefined;
  private readonly boardPlace: number;
  private readonly situationPlaces: readonly number[];
  private traitCount = 0;
  private patternCount = 0;

  constructor(
    readonly layout: Layout,
    traitNames = new Names(layout.traits),
  ) {
    const { features, references, lists, values, situations, round, board, seats } = layout;
    const measures = new Names(features.flatMap((one) => [one.measure, ...(one.rivals ?? [])]));
    const others = [round?.trumpAt, board?.place, ...references.map(({ list }) => list)];
    const watched = new Names([
      ...lists,
      ...values,
      ...situations,
      ...others.flatMap((one) => one ?? []),
    ]);
    const things = new Things(layout);
    this.sizes = sizesOf(layout);
    this.features = new Float32Array(this.sizes.width);
    this.measureNames = measures;
    this.reader = new ViewReader(seats, new Map(layout.shapes), things, measures, watched);
    this.moves = new Acts(layout, things, traitNames, watched);
    this.scaler = new Scaler(features, measures);
    this.comparer = new Comparer(layout, things, traitNames, watched);
    this.board = board && new Board(board, seats);
    this.boardPlace = board ? watched.placeOf(board.place) : -1;
    this.situationPlaces = situations.map((name) => watched.placeOf(name));
  }

  /** Whether what was learned applies to this view, which may be of a game under other options. */
  fits(view: unknown, seat: Seat): boolean {
    this.reader.read(view, seat);
    return this.board?.fits(this.reader.watched[this.boardPlace]) ?? true;
  }

  encode(view: unknown, seat: Seat, moves: readonly unknown[]): void {
    const { reader, acts, board, comparer } = this;
    const { watched } = reader;
    reader.read(view, seat);
    this.scaler.scale(reader.measures, this.features);
    board?.read(watched[this.boardPlace], seat);
    for (let index = 0; index < moves.length; index++)
      acts[index] = this.moves.of(moves[index], watched);
    comparer.read(watched, acts, moves.length);
    const situations = this.situationPlaces.map(
      (place) => situationOf(watched[place], seat) + place,
    );
    this.traitCount = this.patternCount = 0;
    for (let index = 0; index < moves.length; index++) {
      const act = acts[index];
      for (const trait of act.traits) this.addTrait(trait);
      this.addPattern(act.hash);
      for (const situation of situations) this.addPattern(mix(situation, act.hash));
      if (act.anchors.length > 0) board?.patterns(act.anchors, act.kindHash, this);
      else comparer.compare(act, this);
      this.traitEnds[index] = this.traitCount;
      this.patternEnds[index] = this.patternCount;
    }
  }

  addTrait(place: number): void {
    this.traits[this.traitCount++] = place;
  }

  addPattern(hash: number): void {
    this.patterns[this.patternCount++] = hash & (this.sizes.tableSize - 1);
  }
}

/** A list, such as a throw of dice, counts in any order. A whole view is its seat's own. */
export function situationOf(value: unknown, seat: Seat): number {
  if (!isList(value)) return digest(value, seat);
  let hash = 0;
  for (const item of value) hash = (hash + digest(item)) | 0;
  return hash;
}
