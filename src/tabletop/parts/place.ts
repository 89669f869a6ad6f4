import type { Seat } from '../../engine/rules.ts';
import type { Entry, Memory } from '../knowledge/memory.ts';
import { learnLack, mix, seeAt, seeLeave } from '../knowledge/noticing.ts';
import { knows } from '../knowledge/pools.ts';
import { kindOf, type Piece } from '../pieces.ts';
import { isAmong, NOBODY, type Stage } from '../stage.ts';
import { capital, listText, seatText } from '../words.ts';
import { unseenRead } from './sight.ts';
import { carry, carryAll, carryTop, seeAll, type Spot } from './transfers.ts';
import type { Zone } from './types.ts';

export interface PlaceSettings extends Spot {
  /** "Seat 1's hand". */
  readonly label: string;
  readonly reshuffle?: Place;
}

export function placeOf(zone: unknown): Place {
  if (zone instanceof Place) return zone;
  const hint = Array.isArray(zone) ? "a list. Name one seat's, as in hand[me]" : String(zone);
  throw new TypeError(`Expected a zone, but got ${hint}`);
}

/** A zone. It holds nothing itself, and stands for its part of the stage's state. */
export class Place implements Zone, Spot {
  readonly key: string;
  readonly label: string;
  readonly number: number;
  readonly secret: number;
  readonly viewers: number;
  readonly isOrdered: boolean;
  private readonly reshuffle: Place | undefined;
  private summed: { name: string; column: readonly number[] } | undefined;

  constructor(
    protected readonly stage: Stage,
    settings: PlaceSettings,
  ) {
    this.key = settings.key;
    this.label = settings.label;
    this.number = settings.number;
    this.secret = settings.secret;
    this.viewers = settings.viewers;
    this.isOrdered = settings.isOrdered;
    this.reshuffle = settings.reshuffle;
  }

  get size(): number {
    return this.values.length;
  }

  get pieces(): Piece[] {
    const { all } = this.stage.pieces;
    return this.read().map((value) => all[value >> 1]);
  }

  get top(): Piece | undefined {
    return this.at(-1);
  }

  at(place: number): Piece | undefined {
    this.needOrder();
    const at = place < 0 ? this.size + place : place;
    if (!(at >= 0 && at < this.size)) return undefined;
    return this.stage.pieces.all[this.read(at)[at] >> 1];
  }

  has(piece: Piece): boolean {
    return find(this.read(), kindOf(piece)) >= 0;
  }

  count(test: Piece | ((piece: Piece) => boolean)): number {
    return this.sum((piece) => Number(typeof test === 'function' ? test(piece) : piece === test));
  }

  sum(amount: string | ((piece: Piece) => number)): number {
    const { pieces } = this.stage;
    const values = this.read();
    let sum = 0;
    if (typeof amount === 'function') {
      for (let at = 0; at < values.length; at++) sum += amount(pieces.all[values[at] >> 1]);
      return sum;
    }
    if (this.summed?.name !== amount) this.summed = { name: amount, column: pieces.column(amount) };
    const { column } = this.summed;
    for (let at = 0; at < values.length; at++) sum += column[values[at] >> 1];
    return sum;
  }

  /** Its values, for rules that go by their faces, or by that of the one at a place. */
  read(place?: number): readonly number[] {
    const { stage, values } = this;
    if (this.secret < 0 || stage.reader === NOBODY) return values;
    if (place !== undefined && values[place] & 1) return values;
    stage.secretsRead?.add(this);
    if (isAmong(this.viewers, stage.reader)) return values;
    const memory = stage.state.memories?.[stage.reader];
    if (!memory || memory.isGuess) return values;
    if (knows(memory, memory.places[this.secret], this.isOrdered, place)) return values;
    throw unseenRead(stage.reader, this.label);
  }

  move(which: Piece | number, to: Zone, at?: number): Piece {
    const { stage } = this;
    const target = placeOf(to);
    const place = this.locate(which);
    const toPlace =
      at === undefined ? -1 : target.within(at, target.size + Number(target !== this));
    const kind = carry(stage, this, place, target, toPlace);
    if (typeof which !== 'number') stage.witness?.(this, kind, target.secret < 0);
    return stage.pieces.all[kind];
  }

  moveAll(to: Zone): void {
    const target = placeOf(to);
    if (target === this || this.size === 0) return;
    // A hand is kept sorted, which must not tell anyone the order of a face-down pile.
    if (!this.isOrdered && target.isOrdered && target.secret >= 0) this.deal(target, this.size);
    else carryAll(this.stage, this, target);
  }

  draw(to: Zone): Piece | undefined {
    const { stage } = this;
    const target = placeOf(to);
    const size = this.ready();
    if (size === 0) return undefined;
    const place = this.isOrdered ? size - 1 : stage.chance().int(size);
    return stage.pieces.all[carry(stage, this, place, target)];
  }

  deal(to: Zone | readonly Zone[], count: number): void {
    if (!Number.isInteger(count))
      throw new TypeError(`deal needs a whole number of pieces, not ${count}`);
    if (count === 0) return;
    if (to instanceof Place && to !== this && this.isOrdered) {
      for (let left = count; left > 0;) {
        const some = Math.min(left, this.ready());
        if (some === 0) return;
        carryTop(this.stage, this, to, some);
        left -= some;
      }
      return;
    }
    const targets = [to].flat();
    for (let dealt = 0; dealt < count; dealt++)
      if (!targets.every((zone) => this.draw(zone))) return;
  }

  shuffle(): void {
    const { stage, values } = this;
    stage.change();
    if (this.isOrdered) {
      for (let place = 0; place < values.length; place++) values[place] &= ~1;
      stage.chance().shuffle(values);
    }
    this.inform(stage.everyone, mix);
    if (stage.emit) stage.tell(stage.everyone, { type: 'shuffle', zone: this.key });
  }

  peek(seat: Seat, which?: Piece | number): void {
    this.show(1 << this.stage.checkSeat(seat), which, `${seatText(seat)} sees`);
  }

  reveal(which?: Piece | number): void {
    this.show(this.stage.everyone, which, 'Everyone sees');
    if (typeof which === 'object') this.stage.witness?.(this, kindOf(which), true);
  }

  turnUp(place: number): void {
    if (this.isUp(place)) return;
    this.reveal(place);
    this.flip(place, true);
  }

  turnDown(place: number): void {
    if (this.secret < 0) {
      throw new Error(`Everyone sees ${this.label}. To turn pieces down, give it faces: 'none'`);
    }
    if (this.isUp(place)) this.flip(place, false);
  }

  isUp(place: number): boolean {
    return (this.values[this.locate(place)] & 1) === 1 || this.secret < 0;
  }

  revealLack(test: (piece: Piece) => boolean, seat?: Seat): boolean {
    const { stage } = this;
    stage.change();
    if (this.count(test) > 0) return false;
    const fits = (kind: number) => test(stage.pieces.all[kind]);
    const viewers = seat === undefined ? stage.everyone : 1 << stage.checkSeat(seat);
    this.inform(viewers, (memory, entries) => learnLack(memory, entries, fits));
    return true;
  }

  private get values(): number[] {
    return this.stage.state.places[this.number];
  }

  /** Reshuffles if it is empty, and returns its size. */
  private ready(): number {
    const { size, reshuffle } = this;
    if (size > 0 || !reshuffle || reshuffle.size === 0) return size;
    reshuffle.moveAll(this);
    this.shuffle();
    return this.size;
  }

  private flip(place: number, isUp: boolean): void {
    const { stage, key: zone } = this;
    const at = this.locate(place);
    stage.change().places[this.number][at] ^= 1;
    if (stage.emit) stage.tell(stage.everyone, { type: 'flip', zone, place: at, isUp });
  }

  private show(viewers: number, which: Piece | number | undefined, opening: string): void {
    const { stage, values } = this;
    stage.change();
    const place = which === undefined ? -1 : this.locate(which);
    this.inform(viewers, (memory, entries) => {
      if (place < 0) return seeAll(memory, this, values);
      if (this.isOrdered) return seeAt(memory, entries, place, values[place] >> 1);
      seeLeave(memory, entries, values[place] >> 1);
      entries.push(values[place] >> 1);
    });
    if (!stage.emit || values.length === 0) return;
    const shown = place < 0 ? this.pieces : [stage.pieces.all[values[place] >> 1]];
    stage.tell(viewers, { type: 'show', zone: this.key, pieces: shown.map(({ id }) => id) }, true);
    stage.log(`${opening} ${listText(shown.map(({ name }) => name))} in ${this.label}.`, viewers);
  }

  /** Changes the memories of those of these viewers who don't see the zone anyway. */
  private inform(viewers: number, change: (memory: Memory, entries: Entry[]) => void): void {
    const { memories } = this.stage.state;
    for (let viewer = 0; memories && viewer < memories.length; viewer++) {
      const isNews = isAmong(viewers & ~this.viewers, viewer);
      if (isNews) change(memories[viewer], memories[viewer].places[this.secret]);
    }
  }

  private locate(which: Piece | number): number {
    if (typeof which === 'number') return this.within(which, this.size);
    const place = find(this.values, kindOf(which));
    if (place < 0) throw new Error(`There is no ${which.name} in ${this.label}`);
    return place;
  }

  private within(place: number, count: number): number {
    this.needOrder();
    const at = place < 0 ? count + place : place;
    if (Number.isInteger(at) && at >= 0 && at < count) return at;
    throw new RangeError(`${capital(this.label)} has no place ${place}: it holds ${this.size}`);
  }

  private needOrder(): void {
    if (this.isOrdered) return;
    throw new Error(
      `${capital(this.label)} has no order, and so no places. Name a piece, or draw one`,
    );
  }
}

function find(values: readonly number[], kind: number): number {
  let place = values.length - 1;
  while (place >= 0 && values[place] >> 1 !== kind) place--;
  return place;
}
