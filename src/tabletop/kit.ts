import type { Seat } from '../engine/rules.ts';
import { Deed, deedOf } from './actions/deed.ts';
import { declarer } from './declarer.ts';
import { Agenda } from './flow/agenda.ts';
import { deedsOf } from './flow/program.ts';
import type { Actions } from './flow/types.ts';
import { range } from './lists.ts';
import { Inventory } from './parts/inventory.ts';
import { placeOf } from './parts/place.ts';
import { carryRound } from './parts/transfers.ts';
import type { Piece } from './pieces.ts';
import { Stage } from './stage.ts';
import type { Parts, Table } from './table.ts';
import { seatText } from './words.ts';

const MOST_COPIES = 10_000;

type Asking = Parameters<Table['ask']>[2];
type Rows = Readonly<Record<string, object>>;

/** All that one set of rules declares, and the `t` through which it does. */
export class Kit {
  readonly stage: Stage;
  readonly inventory: Inventory;
  readonly agenda: Agenda;
  readonly deeds: Deed[] = [];
  readonly table: object;

  constructor(players: number, cards: Rows) {
    this.stage = new Stage(players);
    this.inventory = new Inventory(this.stage);
    this.agenda = new Agenda(this.stage);
    this.table = Object.assign(
      new Controls(this, cards),
      declarer(this.stage, this.inventory, false),
    );
  }
}

/** What `t` has besides its parts. `Table` gives the types that depend on the author's cards. */
class Controls implements Omit<
  Table,
  keyof Parts<Piece, false> | 'each' | 'sheet' | 'data' | 'action'
> {
  readonly each: object;
  readonly cards: readonly Piece[];
  readonly seats: readonly Seat[];
  private readonly stage: Stage;

  constructor(
    private readonly kit: Kit,
    cards: Rows,
  ) {
    this.stage = kit.stage;
    this.each = declarer(kit.stage, kit.inventory, true);
    this.cards = this.sheet(cards);
    this.seats = range(0, kit.stage.seats.length - 1);
  }

  card(id: string): Piece {
    return this.stage.pieces.get(id);
  }

  sheet(rows: Rows): readonly Piece[] {
    if (this.stage.isDeclared) throw new Error('Declare a sheet before rules returns');
    return this.stage.pieces.addSheet(rows);
  }

  copies<P extends Piece>(pieces: P | readonly P[], count?: number): P[] {
    const all: readonly P[] = 'id' in pieces ? [pieces] : pieces;
    return all.flatMap((piece) => {
      const copies = count ?? ('copies' in piece ? Number(piece.copies) : 1);
      if (Number.isInteger(copies) && copies >= 0 && copies <= MOST_COPIES)
        return Array<P>(copies).fill(piece);
      throw new RangeError(`${piece.name} needs 0 to ${MOST_COPIES} copies, not ${copies}`);
    });
  }

  data(name: string, start: unknown): object {
    return this.kit.inventory.data(name, start);
  }

  action(name: string): Deed {
    const { deeds } = this.kit;
    deeds.push(new Deed(this.stage, this.stage.declare('action', name), deeds.length));
    return deeds[deeds.length - 1];
  }

  get playing(): Seat[] {
    return this.stage.playingFrom(this.first);
  }

  rivals(seat: Seat): Seat[] {
    return this.stage.playingFrom(this.stage.checkSeat(seat)).filter((other) => other !== seat);
  }

  next(seat: Seat, steps = 1): Seat {
    const circle = this.stage.playingFrom(this.stage.checkSeat(seat));
    // A seat that is out has no place in the circle, whose first seat is then one step on.
    const place = circle[0] === seat || steps <= 0 ? steps : steps - 1;
    return circle.at(place % circle.length) ?? seat;
  }

  get round(): number {
    return this.stage.state.flow.round;
  }

  get turn(): Seat {
    return this.stage.state.flow.turn;
  }

  get first(): Seat {
    return this.stage.state.flow.first;
  }

  set first(seat: Seat) {
    this.stage.change().flow.first = this.stage.checkSeat(seat);
  }

  get rng() {
    return this.stage.chance();
  }

  rotate(zones: readonly unknown[], steps = 1): void {
    const routes = this.playing.map(
      (seat) => [placeOf(zones[seat]), placeOf(zones[this.next(seat, steps)])] as const,
    );
    if (routes.some(([from, to]) => from.isOrdered !== to.isOrdered))
      throw new Error('rotate needs zones that are alike');
    carryRound(this.stage, routes);
  }

  ask(seats: Seat | readonly Seat[], actions: Actions, settings: Asking = {}): void {
    const { optional = false, given = [], prompt } = settings;
    for (const seat of [seats].flat()) {
      this.kit.agenda.set(seat, deedsOf(actions), optional ? 'may' : 'must', given, prompt);
    }
  }

  later(seat: Seat, action: unknown, ...given: unknown[]): void {
    const deed = deedOf(action);
    if (deed.choices.length > deed.givens)
      throw new Error(`${deed.name} has choices, so use ask and not later`);
    this.kit.agenda.set(seat, [deed], 'later', given);
  }

  get asker(): Seat {
    return this.kit.agenda.asker;
  }

  cancel(): void {
    this.kit.agenda.cancel();
  }

  endTurn(): void {
    this.stage.change().flow.isEnding = true;
  }

  nextTurn(seat: Seat): void {
    const queue = this.stage.change().flow.queues.findLast(({ length }) => length > 0);
    if (!queue) throw new Error('nextTurn is for use within turns');
    queue.push(this.stage.checkSeat(seat));
  }

  eliminate(seat: Seat): void {
    const { flow } = this.stage.change();
    if (flow.out.includes(this.stage.checkSeat(seat))) return;
    flow.out = [...flow.out, seat];
    this.say(`${seatText(seat)} is out.`);
  }

  end(reason: string, winners?: readonly Seat[]): void {
    this.kit.agenda.end(reason, winners);
  }

  say(text: string, seat?: Seat): void {
    const { stage } = this;
    stage.change();
    if (stage.emit)
      stage.log(text, seat === undefined ? stage.everyone : 1 << stage.checkSeat(seat));
  }
}
