import { isList, isRecord } from '../../engine/json.ts';
import type { Seat } from '../../engine/rules.ts';
import type { Shape } from './layout.ts';
import type { Names } from './names.ts';
import type { Thing, Things } from './things.ts';

/** Of a longer list, such as a log, only the last items are read. */
const LONGEST_BAG = 120;
/** A place remembers this many of its keys, symbols or items. */
const MOST_REMEMBERED = 2000;

/** In a name, `@0` is the viewer's own entry of a list, `@1` the next seat's, and so on. */
export function childName(parent: string, key: string | number): string {
  return parent ? `${parent}.${key}` : `${key}`;
}

/** One place in the views, with the measures that it feeds. */
interface Place {
  readonly name: string;
  readonly shape: Shape | undefined;
  /** The measures of its number, and of its length if it is a list. */
  readonly amount: number;
  length: number | undefined;
  readonly watched: number;
  readonly children: Map<string | number, Place>;
  readonly symbols: Map<unknown, number>;
  /** For each item of a bag: pairs of a measure and what the item adds to it. */
  readonly items: Map<unknown, readonly number[]>;
}

/** Walks a view, and counts what it holds: numbers, symbols, and the items of its lists. */
export class ViewReader {
  /** By the places of `measureNames`. */
  readonly measures: Float64Array;
  /** The values at the places that `watchedNames` lists. */
  readonly watched: unknown[];
  /** How many values the last view had. */
  size = 0;
  private readonly root: Place;
  private seat = 0;

  constructor(
    private readonly seats: number,
    private readonly shapes: ReadonlyMap<string, Shape>,
    private readonly things: Things,
    private readonly measureNames: Names,
    private readonly watchedNames: Names,
  ) {
    this.measures = new Float64Array(measureNames.capacity);
    this.watched = new Array<unknown>(watchedNames.capacity).fill(undefined);
    this.root = this.newPlace('');
  }

  read(view: unknown, seat: Seat): void {
    this.measures.fill(0, 0, this.measureNames.all.length);
    this.watched.fill(undefined, 0, this.watchedNames.all.length);
    this.size = 0;
    this.seat = seat;
    if (this.seats > 1) this.count(this.root, seat, 'seat');
    this.walk(view, this.root);
  }

  private walk(value: unknown, place: Place): void {
    this.size++;
    if (place.watched >= 0) this.watched[place.watched] = value;
    if (typeof value === 'number') {
      if (place.amount >= 0 && Number.isFinite(value)) this.measures[place.amount] = value;
      if (place.shape === 'seat' && value >= 0) {
        this.count(place, (value - this.seat + this.seats) % this.seats, 'is seat +');
      }
    } else if (isList(value)) {
      this.walkList(value, place);
    } else if (isRecord(value)) {
      for (const key in value) this.walk(value[key], this.child(place, key));
    } else if (value !== undefined) {
      this.count(place, value, 'is');
    }
  }

  private walkList(list: readonly unknown[], place: Place): void {
    const { length } = list;
    if (place.shape === 'board') return;
    if (place.shape === 'one-for-each-seat') {
      for (let turn = 0; turn < length; turn++) {
        this.walk(list[(this.seat + turn) % length], this.child(place, -1 - turn));
      }
      return;
    }
    if (place.shape === 'tuple') {
      for (let index = 0; index < length; index++) this.walk(list[index], this.child(place, index));
      if (typeof list[0] === 'object') return;
    }
    const { measures } = this;
    place.length ??= this.measureNames.placeOf(`${place.name} size`);
    if (place.length >= 0) measures[place.length] = length;
    this.countItems(list, place);
    // In a short list, such as the bids so far, the latest item matters most.
    if (
      length > 0 &&
      length <= this.seats + 1 &&
      place.shape === undefined &&
      typeof list[length - 1] !== 'object'
    ) {
      this.walk(list[length - 1], this.child(place, 'last'));
    }
  }

  /** The items of an inner list, such as a row of a market, count as the outer one's. */
  private countItems(list: readonly unknown[], place: Place): void {
    const { measures } = this;
    for (let index = Math.max(0, list.length - LONGEST_BAG); index < list.length; index++) {
      const item = list[index];
      let key = item;
      this.size++;
      if (typeof item === 'object') {
        if (isList(item)) {
          this.countItems(item, place);
          continue;
        }
        const thing = (key = this.things.of(item));
        this.size += thing.atoms.length;
      }
      const adds = place.items.get(key) ?? this.newItem(place, key, this.things.of(item));
      for (let at = 0; at < adds.length; at += 2) measures[adds[at]] += adds[at + 1];
    }
  }

  private count(place: Place, symbol: unknown, verb: string): void {
    let measure = place.symbols.get(symbol);
    if (measure === undefined) {
      if (place.symbols.size >= MOST_REMEMBERED) return;
      const name = `${place.name} ${verb} ${String(symbol).slice(0, 60)}`.trim();
      place.symbols.set(symbol, (measure = this.measureNames.placeOf(name)));
    }
    if (measure >= 0) this.measures[measure] = 1;
  }

  private newItem(place: Place, key: unknown, { atoms }: Thing): readonly number[] {
    const adds: number[] = [];
    const add = (name: string, amount: number) => {
      const measure = this.measureNames.placeOf(`${place.name} ${name}`);
      if (measure >= 0) adds.push(measure, amount);
    };
    for (const { field, value } of atoms) {
      const isNamed = field !== '' && (typeof value === 'number' || !field.startsWith('#'));
      add(`count of ${isNamed ? `${field} ` : ''}${value}`, 1);
      if (typeof value === 'number') add(`total${field ? ` of ${field}` : ''}`, value);
    }
    if (place.items.size >= MOST_REMEMBERED) place.items.clear();
    place.items.set(key, adds);
    return adds;
  }

  /** A negative key stands for a seat, counted from the viewer's. */
  private child(parent: Place, key: string | number): Place {
    let place = parent.children.get(key);
    if (place) return place;
    const isSeat = typeof key === 'number' && key < 0;
    place = this.newPlace(childName(parent.name, isSeat ? `@${-1 - key}` : key));
    if (parent.children.size < MOST_REMEMBERED) parent.children.set(key, place);
    return place;
  }

  private newPlace(name: string): Place {
    return {
      name,
      shape: this.shapes.get(name),
      amount: this.measureNames.placeOf(name),
      length: undefined,
      watched: this.watchedNames.placeOf(name),
      children: new Map(),
      symbols: new Map(),
      items: new Map(),
    };
  }
}
