import { cloneData, isList } from '../../engine/json.ts';
import type { Seat } from '../../engine/rules.ts';
import { range, rising } from '../lists.ts';
import { isPiece, kindOf, type Piece } from '../pieces.ts';
import type { ZoneKind } from '../shown/manifest.ts';
import type { Stage } from '../stage.ts';
import type { State } from '../state.ts';
import { partText } from '../words.ts';
import { Space, Spaces } from './board.ts';
import { Cup } from './cup.ts';
import { Place, placeOf, type PlaceSettings } from './place.ts';
import type { Shape } from './shapes.ts';
import { viewersOf } from './sight.ts';
import { Tally } from './tally.ts';
import type { CounterSettings, DiceSettings, Face, Sight, ZoneSettings } from './types.ts';

/** A part with its name, and its seat if each has one. */
export interface Listed<Part> {
  readonly name: string;
  readonly seat: Seat | undefined;
  readonly part: Part;
}

interface Refill {
  readonly place: Place;
  readonly from: Place;
  readonly size: number;
}

function holdsPart(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return isPiece(value) || value instanceof Place || Object.values(value).some(holdsPart);
}

/** Every part that a game declares, and how each starts. */
export class Inventory {
  /** Zones and cells, by their numbers, and those of them that are not open. */
  readonly places: Place[] = [];
  readonly secrets: Place[] = [];
  readonly zones: (Listed<Place> & { readonly kind: ZoneKind })[] = [];
  readonly boards: Listed<Spaces>[] = [];
  readonly counters: Listed<Tally>[] = [];
  readonly cups: Listed<Cup>[] = [];
  readonly dataNames: string[] = [];
  readonly shuffled: Place[] = [];
  private reshuffles = false;
  private readonly refills: Refill[] = [];
  private readonly start: Pick<State, 'places' | 'numbers' | 'dice' | 'data'> = {
    places: [],
    numbers: [],
    dice: [],
    data: [],
  };

  constructor(private readonly stage: Stage) {}

  get hasSecrets(): boolean {
    const { everyone } = this.stage;
    return (
      this.secrets.length > 0 || this.cups.some(({ part }) => part.settings.viewers !== everyone)
    );
  }

  get hasChance(): boolean {
    const isDrawn = ({ isOrdered, secret }: Place) => !isOrdered || secret >= 0;
    return this.cups.length > 0 || this.places.some(isDrawn) || this.reshuffles;
  }

  /** The parts of a state before setup. */
  fresh() {
    const { places, numbers, dice, data } = this.start;
    const copyOf = (list: number[]) => list.slice();
    return {
      places: places.map(copyOf),
      numbers: copyOf(numbers),
      dice: dice.map(copyOf),
      data: cloneData(data),
    };
  }

  freshNumbers(): number[] {
    return this.start.numbers.slice();
  }

  /** The kinds that a zone starts with, or is filled with. */
  startsWith(zone: Place): number[] {
    const source = this.refills.find(({ place }) => place === zone)?.from;
    return [zone, source ?? []]
      .flat()
      .flatMap(({ number }) => this.start.places[number].map((value) => value >> 1));
  }

  refill(): void {
    for (let at = 0; at < this.refills.length; at++) {
      const { place, from, size } = this.refills[at];
      if (place.size < size) from.deal(place, size - place.size);
    }
  }

  zone(name: string, seat: Seat | undefined, settings: ZoneSettings<Piece>, kind: ZoneKind): Place {
    const key = this.stage.declare('zone', name, seat);
    const { holds = [], faces = 'all', order = 'all', refill } = settings;
    const own = (zone: unknown) => placeOf(isList(zone) && seat !== undefined ? zone[seat] : zone);
    const reshuffle = settings.reshuffle && own(settings.reshuffle);
    const spot = this.spot(key, partText(name, seat), seat, faces, order === 'all');
    const place = this.add(new Place(this.stage, { ...spot, reshuffle }));
    const values = (typeof holds === 'function' ? holds(seat ?? 0) : holds).map(
      (one) => kindOf(one) << 1,
    );
    this.start.places[place.number] = place.isOrdered ? values : values.sort(rising);
    if (kind === 'pile' && values.length > 0) this.shuffled.push(place);
    if (refill) this.refills.push({ place, from: own(refill.from), size: refill.size });
    this.reshuffles ||= reshuffle !== undefined;
    this.zones.push({ name, seat, part: place, kind });
    return place;
  }

  board(name: string, seat: Seat | undefined, shape: Shape, faces: Sight = 'all'): Spaces {
    const key = this.stage.declare('board', name, seat);
    const label = partText(name, seat);
    const cells = shape.sites.map((site, index) => {
      const spot = this.spot(`${key}.${site.name}`, `${site.name} of ${label}`, seat, faces, true);
      return this.add(new Space(this.stage, spot, site, index));
    });
    const part = new Spaces(label, cells, shape);
    this.boards.push({ name, seat, part });
    return part;
  }

  counter(name: string, seat: Seat | undefined, settings: CounterSettings = {}): Tally {
    const key = this.stage.declare('counter', name, seat);
    const { start = 0, min = -Infinity, max = Infinity } = settings;
    const number =
      this.start.numbers.push(typeof start === 'function' ? start(seat ?? 0) : start) - 1;
    const part = new Tally(this.stage, key, partText(name, seat), number, min, max);
    this.counters.push({ name, seat, part });
    return part;
  }

  dice(name: string, seat: Seat | undefined, settings: DiceSettings<Face> = {}): Cup {
    const key = this.stage.declare('set of dice', name, seat);
    const { count = 1, sides = range(1, 6), faces = 'all' } = settings;
    const part = new Cup(this.stage, {
      ...{ key, count, sides, label: partText(name, seat) },
      number: this.start.dice.push([]) - 1,
      flag: this.start.numbers.push(0) - 1,
      viewers: viewersOf(this.stage, name, faces, seat),
    });
    this.cups.push({ name, seat, part });
    return part;
  }

  data(name: string, start: unknown): { value: unknown } {
    const { stage } = this;
    this.dataNames.push(stage.declare('piece of data', name));
    const number = this.start.data.push(cloneData(start)) - 1;
    return {
      get value() {
        return stage.state.data[number];
      },
      set value(value) {
        if (holdsPart(value))
          throw new TypeError(`${name} is plain data: keep a card's id or a cell's name in it`);
        stage.change().data[number] = cloneData(value);
      },
    };
  }

  private spot(
    key: string,
    label: string,
    seat: Seat | undefined,
    faces: Sight,
    isOrdered: boolean,
  ): PlaceSettings {
    const viewers = viewersOf(this.stage, key, faces, seat);
    const secret = viewers === this.stage.everyone ? -1 : this.secrets.length;
    return { key, label, viewers, secret, isOrdered, number: this.places.length };
  }

  private add<Kind extends Place>(place: Kind): Kind {
    this.places.push(place);
    this.start.places.push([]);
    if (place.secret >= 0) this.secrets.push(place);
    return place;
  }
}
