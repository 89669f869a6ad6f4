// The table as it is drawn. A view knows pieces only by kind, so each gets a number here, by which it travels.
import type { TableEvent, TableView } from '../../tabletop/index.ts';
import type { Manifest } from '../../tabletop/shown/manifest.ts';

type Side = string | number | null;
type EventOf<Type> = Extract<TableEvent, { type: Type }>;

export interface Thing {
  readonly number: number;
  /** `null` if the viewer doesn't know it. */
  readonly piece: string | null;
  readonly isUp: boolean;
  /** The key of the zone that it has just left. */
  readonly from?: string;
  /** The seat from whose zone it came to where it lies. */
  readonly by?: number;
}

export interface LaidDie {
  readonly number: number;
  readonly value: Side;
  readonly rolls: number;
}

export interface Laid extends Pick<
  TableView,
  'viewer' | 'round' | 'phase' | 'turn' | 'out' | 'counters' | 'data' | 'points'
> {
  readonly zones: Readonly<Record<string, readonly Thing[]>>;
  readonly dice: Readonly<Record<string, readonly LaidDie[]>>;
  /** The seat at the near side. It stays while a device is passed on. */
  readonly near: number;
  /** The key of the cell that last gained a piece, if any. */
  readonly recent: readonly string[];
}

interface Place {
  readonly kind: string;
  readonly seat?: number;
  readonly isOrdered: boolean;
  readonly seenBy: readonly number[];
}

/** Lays out views, and moves the pieces as events tell. */
export class Dealer {
  private readonly places = new Map<string, Place>();
  private readonly ranks: Map<string | null, number>;
  private numbers = 0;

  constructor(private readonly manifest: Manifest) {
    for (const zone of manifest.zones) this.places.set(zone.key, zone);
    for (const { cells, seenBy } of manifest.boards) {
      for (const { key } of cells) this.places.set(key, { kind: 'cell', isOrdered: true, seenBy });
    }
    this.ranks = new Map(manifest.pieces.map(({ id }, rank) => [id, rank]));
  }

  /** Whether the viewer sees a zone's faces, and doesn't only remember them. */
  sees({ viewer }: Pick<Laid, 'viewer'>, key: string): boolean {
    const seenBy = this.places.get(key)?.seenBy ?? [];
    return viewer === 'spectator' ? seenBy.length === this.manifest.seats : seenBy.includes(viewer);
  }

  /** The view, with as many of the old pieces kept as can be. After an undo they so travel back. */
  lay(view: TableView, isOver: boolean, old?: Laid): Laid {
    const spare: Thing[] = [];
    const matched = Object.entries(view.zones).map(([key, entries]) => {
      const pieces = entries.map((entry) => (typeof entry === 'string' ? entry : null));
      const left = [...(old?.zones[key] ?? [])];
      const kept = pair(pieces, left);
      spare.push(...left);
      return { key, pieces, kept };
    });
    const zones = matched.map(({ key, pieces, kept }) => {
      const things = pieces.map((piece, place): Thing => {
        const { number, from, by }: Pick<Thing, 'number' | 'from' | 'by'> = kept[place] ??
          take(spare, (one) => one.piece === piece) ?? { number: ++this.numbers };
        const isShown = isOver && !['pile', 'bag'].includes(this.places.get(key)?.kind ?? '');
        const isTurned = Object.hasOwn(view.turnedUp, key) && view.turnedUp[key].includes(place);
        return {
          number,
          from,
          by,
          piece,
          isUp: piece !== null && (isShown || isTurned || this.liesOpen(view, key)),
        };
      });
      return [key, this.ordered(key, things)] as const;
    });
    const { viewer, round, phase, turn, out, counters, data, points } = view;
    const dice = Object.entries(view.dice).map(
      ([key, values]) => [key, this.roll(old?.dice[key] ?? [], values, [])] as const,
    );
    return {
      ...{ viewer, round, phase, turn, out, counters, data, points },
      zones: Object.fromEntries(zones),
      dice: Object.fromEntries(dice),
      near: viewer === 'spectator' ? (old?.near ?? 0) : viewer,
      recent: old?.recent ?? [],
    };
  }

  /** The table after events that are shown together. */
  after(before: Laid, events: readonly TableEvent[]): Laid {
    const zones = Object.fromEntries(
      Object.entries(before.zones).map(([key, things]) => [
        key,
        things.map((thing): Thing => ({ ...thing, from: undefined })),
      ]),
    );
    const [counters, dice] = [{ ...before.counters }, { ...before.dice }];
    let { turn, recent } = before;

    for (const event of events) {
      if (event.type === 'move') this.move(zones, before, event);
      if (event.type === 'move' && this.places.get(event.to)?.kind === 'cell') recent = [event.to];
      if (event.type === 'count') counters[event.counter] = event.value;
      if (event.type === 'turn') turn = event.seat;
      if (event.type === 'roll')
        dice[event.dice] = this.roll(dice[event.dice], event.values, event.thrown);
      if (event.type === 'flip') flip(zones[event.zone], event, events);
    }
    return { ...before, zones, counters, dice, turn, recent };
  }

  private move(zones: Record<string, Thing[]>, laid: Laid, event: EventOf<'move'>): void {
    const { from, to } = event;
    // Where hands are passed on, a card that has just come is not the one that goes.
    const tests = [
      (one: Thing) => one.piece === event.piece && !one.from,
      (one: Thing) => !one.isUp && !one.from,
      (one: Thing) => !one.from,
      () => true,
    ];
    const test = tests.find((one) => zones[from].some(one));
    const { number } = (test && take(zones[from], test)) ?? { number: ++this.numbers };
    const thing = {
      number,
      from,
      by: this.places.get(from)?.seat,
      piece: event.piece,
      isUp: event.piece !== null && this.liesOpen(laid, to),
    };
    zones[to] = this.ordered(to, [...zones[to], thing]);
  }

  /** Dice that were not thrown stay where they lie. */
  private roll(
    old: readonly LaidDie[],
    values: readonly Side[],
    thrown: readonly Side[],
  ): LaidDie[] {
    const kept = [...values];
    for (const value of thrown) take(kept, (one) => one === value);
    const fresh = [...thrown];
    const stayed = old.map((die) =>
      take(kept, (one) => one === die.value) === undefined ? undefined : die,
    );
    const next = (rolls: number, number: number): LaidDie[] => {
      if (fresh.length > 0) return [{ number, value: fresh.shift() ?? null, rolls: rolls + 1 }];
      return kept.length > 0 ? [{ number, value: kept.shift() ?? null, rolls }] : [];
    };
    const dice = old.flatMap((die, place) => stayed[place] ?? next(die.rolls, die.number));
    while (fresh.length + kept.length > 0) dice.push(...next(0, ++this.numbers));
    return dice;
  }

  /** What a viewer knows of another's hand lies open, since it has no place by which to remember it. */
  private liesOpen(laid: Pick<Laid, 'viewer'>, key: string): boolean {
    return this.sees(laid, key) || this.places.get(key)?.kind === 'hand';
  }

  private ordered(key: string, things: Thing[]): Thing[] {
    if (this.places.get(key)?.isOrdered) return things;
    const rankOf = ({ piece, isUp }: Thing) => (isUp ? (this.ranks.get(piece) ?? 0) : -1);
    return things.sort((a, b) => rankOf(a) - rankOf(b));
  }
}

/** Removes the last that fits. */
function take<Item>(items: Item[], fits: (item: Item) => boolean): Item | undefined {
  const place = items.findLastIndex(fits);
  return place < 0 ? undefined : items.splice(place, 1)[0];
}

/** For each piece, the old thing that it is, which is taken out of `left`. */
function pair(pieces: readonly (string | null)[], left: Thing[]): (Thing | undefined)[] {
  const fits = (thing: Thing, piece: string | null) =>
    thing.piece === piece || !thing.isUp || piece === null;
  if (left.length === pieces.length && left.every((thing, place) => fits(thing, pieces[place])))
    return left.splice(0);
  left.reverse();
  const same = pieces.map((piece) => take(left, (one) => one.piece === piece));
  return pieces.map((piece, place) => same[place] ?? take(left, (one) => fits(one, piece)));
}

function flip(
  things: Thing[],
  { zone, place, isUp }: EventOf<'flip'>,
  events: readonly TableEvent[],
): void {
  const thing = things.at(place);
  const shown = events.find(
    (one): one is EventOf<'show'> => one.type === 'show' && one.zone === zone,
  );
  const piece = shown?.pieces[0] ?? thing?.piece ?? null;
  if (thing) things[place] = { ...thing, piece, isUp: isUp && piece !== null };
}
