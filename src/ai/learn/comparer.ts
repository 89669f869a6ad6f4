import { digest, mix } from '../../engine/digest.ts';
import { isList } from '../../engine/json.ts';
import type { Act } from './acts.ts';
import type { Layout } from './layout.ts';
import type { Names } from './names.ts';
import {
  beats,
  copiesOf,
  countAbove,
  RELATION_CODES,
  standingBeside,
  suitLength,
} from './relations.ts';
import type { Thing, Things } from './things.ts';

const LONGEST_COMPARED = 60;
/** The relations that every layout has, before those of its values and lists. */
const [EXTREME, IN_ROUND, UNSEEN, FIRST_OTHER] = [0, 1, 2, 3];
/** Puts a trump above every other rank. */
const TRUMP_BONUS = 1e12;

/** Where a move's traits and patterns go. */
export interface Sink {
  addTrait(place: number): void;
  addPattern(hash: number): void;
}

/** Compares moves with each other, and with the lists and single values of the view. */
export class Comparer {
  private readonly places: { lists: number[]; values: number[]; trump: number };
  private readonly names: readonly string[];
  private readonly salts: readonly number[];
  /** By relation and code: the place of its trait, once it has been looked up. */
  private readonly traits: (number | undefined)[] = [];
  private lists: readonly (readonly Thing[])[] = [];
  private values: readonly Thing[] = [];
  private trump = 0;
  /** This round's first item and best item, and a code for how far it has got. */
  private round: { first: Thing; top: Thing; code: number } | undefined;
  /** The lowest and highest worth of the moves that would not top the round, then of those that would. */
  private readonly extremes = new Float64Array(4);
  private readonly related: number[] = [];

  constructor(
    private readonly layout: Layout,
    private readonly things: Things,
    private readonly traitNames: Names,
    watched: Names,
  ) {
    const { lists, values, round } = layout;
    this.places = {
      lists: lists.map((name) => watched.placeOf(name)),
      values: values.map((name) => watched.placeOf(name)),
      trump: round?.trumpAt === undefined ? -1 : watched.placeOf(round.trumpAt),
    };
    this.names = [
      ...['among the moves', 'in the round', 'below the unseen'],
      ...values.map((name) => `beside ${name}`),
      ...lists.map((name) => `among ${name}`),
    ];
    this.salts = this.names.map((name) => digest(name));
  }

  read(watched: readonly unknown[], acts: readonly Act[], count: number): void {
    const { things, places, extremes, layout } = this;
    this.values = places.values.map((place) => things.of(watched[place]));
    this.lists = places.lists.map((place) => {
      const list = watched[place];
      const items = isList(list) ? list : [];
      const seen: Thing[] = [];
      for (let at = Math.max(0, items.length - LONGEST_COMPARED); at < items.length; at++) {
        seen.push(things.of(items[at]));
      }
      return seen;
    });
    if (layout.round) this.readRound(layout.round, watched);
    extremes[0] = extremes[2] = Infinity;
    extremes[1] = extremes[3] = -Infinity;
    for (let index = 0; index < count; index++) {
      const { thing } = acts[index];
      const worth = this.worthOf(thing);
      const at = this.tops(thing) ? 2 : 0;
      if (worth < extremes[at]) extremes[at] = worth;
      if (worth > extremes[at + 1]) extremes[at + 1] = worth;
    }
  }

  /** Gives the move a trait for each of its relations to the view, and a pattern for each pair of them. */
  compare({ thing, kindHash, hash }: Act, sink: Sink): void {
    const { lists, values, related, layout, salts, round, extremes } = this;
    const isRanked = !Number.isNaN(thing.rank) && (layout.suit === undefined || thing.suit !== 0);
    let count = 0;
    if (isRanked) {
      const tops = Number(this.tops(thing));
      const worth = this.worthOf(thing);
      const place =
        Number(worth === extremes[2 * tops]) + 2 * Number(worth === extremes[2 * tops + 1]);
      related[count++] = this.relate(EXTREME, 4 * tops + place, sink);
      if (layout.round) {
        const fit = 2 * Number(thing.suit === (round?.first.suit ?? this.trump)) + tops;
        related[count++] = this.relate(IN_ROUND, (round?.code ?? 0) + fit, sink);
        const isTopSafe = round !== undefined && this.unseenAbove(round.top) === 0;
        related[count++] = this.relate(
          UNSEEN,
          4 * Number(isTopSafe) + this.unseenAbove(thing),
          sink,
        );
      }
    }
    for (let index = 0; index < values.length; index++) {
      related[count++] = this.relate(
        FIRST_OTHER + index,
        standingBeside(thing, values[index]),
        sink,
      );
    }
    for (let index = 0; index < lists.length; index++) {
      const items = lists[index];
      const which = FIRST_OTHER + values.length + index;
      const copies = copiesOf(thing, items);
      sink.addPattern(mix(salts[which] + kindHash, copies));
      if (!isRanked) sink.addPattern(mix(salts[which] + hash, copies));
      if (!isRanked || items.length === 0) continue;
      const alike = suitLength(thing, items);
      const above = Math.min(3, countAbove(thing, items));
      related[count++] = this.relate(which, 4 * Math.min(4, alike) + above, sink);
      sink.addPattern(
        mix(salts[which] + kindHash + 1, standingBeside(thing, items[items.length - 1])),
      );
    }
    for (let one = 0; one < count; one++) {
      const kinded = related[one] + kindHash;
      for (let other = 0; other <= one; other++) sink.addPattern(mix(kinded, related[other]));
      // What a particular card should do depends on the round: be rid of it, or keep it.
      if (layout.round && isRanked && one <= IN_ROUND) sink.addPattern(mix(kinded, hash));
    }
  }

  private readRound({ list, trump }: NonNullable<Layout['round']>, watched: readonly unknown[]) {
    const named = this.places.trump < 0 ? undefined : this.things.of(watched[this.places.trump]);
    // A value that is a whole card gives its suit, unless cards are numbers and this is a suit's own.
    const isCard = named && named.suit !== 0 && !this.layout.round?.trumpIsSuit;
    this.trump = named
      ? isCard
        ? named.suit
        : named.whole
      : trump === undefined
        ? 0
        : digest(trump);
    const items = this.lists[this.layout.lists.indexOf(list)] ?? [];
    const count = items.length % this.layout.seats;
    const first = items.length - count;
    let top = first;
    for (let place = first + 1; place < items.length; place++) {
      if (beats(items[place], items[top], this.trump)) top = place;
    }
    const code = 16 * Math.min(3, count) + 4 * Math.min(3, items.length - top);
    this.round = count === 0 ? undefined : { first: items[first], top: items[top], code };
  }

  private tops(thing: Thing): boolean {
    return this.round !== undefined && beats(thing, this.round.top, this.trump);
  }

  private worthOf({ rank, suit }: Thing): number {
    return this.trump !== 0 && suit === this.trump ? rank + TRUMP_BONUS : rank;
  }

  /** How many higher ranks of its suit are in none of the lists, up to 3. */
  private unseenAbove(thing: Thing): number {
    const ranks = Math.min(31, this.layout.ranks?.length ?? 0);
    let seen = 0;
    for (const items of this.lists) {
      for (const item of items) if (item.suit === thing.suit) seen |= 1 << item.rank;
    }
    let unseen = 0;
    for (let rank = thing.rank + 1; rank < ranks && unseen < 3; rank++)
      unseen += 1 - ((seen >> rank) & 1);
    return unseen;
  }

  /** Returns a hash of the relation and its code. */
  private relate(which: number, code: number, sink: Sink): number {
    const key = which * RELATION_CODES + code;
    const trait = (this.traits[key] ??= this.traitNames.placeOf(`${this.names[which]}: ${code}`));
    if (trait >= 0) sink.addTrait(trait);
    return mix(this.salts[which], code);
  }
}
