// The start of a turn before its draw, as the inputs of the learned evaluation.
import type { ValueNet } from '../../../ai/index.ts';
import type { Seat } from '../../../engine/index.ts';
import { HAND_LIMIT, KINDS, sizeOf } from './kinds.ts';
import type { Player, State } from './state.ts';
import type { Table } from './table.ts';
import { Threats } from './threats.ts';

export const LEARNED_FIGHTERS: readonly string[] = ['kaen', 'goro', 'suzu'];
const COMBOS = 11;
const TURNS = 10;

/** An amount counts in a straight line between marks so far apart. */
interface Scale {
  readonly from: number;
  readonly step: number;
  readonly marks: number;
}
const HEALTH: Scale = { from: 0, step: 10, marks: 9 };
/** The health that a fighter would have left after the other's next turn. */
const SPARE: Scale = { from: -18, step: 7, marks: 9 };

/** Whom it faces, energy, burn and charge, three for each kind of card, and the combos in its hand. */
const PER_FIGHTER = LEARNED_FIGHTERS.length + 4 + 3 * KINDS.length + COMBOS;
const HAND_SIZES = HAND_LIMIT + 1;
const PER_SIDE =
  HEALTH.marks + 2 * SPARE.marks + HAND_SIZES + 1 + LEARNED_FIGHTERS.length * PER_FIGHTER;
export const INPUTS = 2 * PER_SIDE + 2 * TURNS;

type Sink = Pick<ValueNet, 'add'>;

export class PositionInputs {
  /** Each seat's place in `LEARNED_FIGHTERS`. */
  private readonly fighters: readonly number[];
  private readonly threats: readonly Threats[];
  private readonly draw: number;

  constructor({ options, cards, combos }: Table) {
    this.fighters = options.fighters.map((id) => LEARNED_FIGHTERS.indexOf(id));
    this.threats = cards.map((own) => new Threats(own, combos));
    this.draw = options.draw;
  }

  /** As the viewer sees it, whose side comes first. */
  add({ turn, initiative, players }: State, viewer: Seat, sink: Sink): void {
    const { fighters, threats } = this;
    sink.add(2 * PER_SIDE + 2 * (Math.min(turn, TURNS) - 1) + (initiative ^ viewer));
    for (let side = 0; side < 2; side++) {
      const seat = viewer ^ side;
      const player = players[seat];
      const other = players[seat ^ 1];
      const threat = side === 0 ? threats[seat].known(player) : threats[seat].likely(player);
      let at = side * PER_SIDE;
      addOnScale(at, HEALTH, player.health, sink);
      at += HEALTH.marks;
      const spare = other.health - other.burn - threat;
      addOnScale(at + (initiative ^ seat) * SPARE.marks, SPARE, spare, sink);
      at += 2 * SPARE.marks;
      sink.add(at + sizeOf(player.hand));
      at += HAND_SIZES;
      sink.add(at++, threat / 20);

      at += fighters[seat] * PER_FIGHTER;
      sink.add(at + fighters[seat ^ 1]);
      at += LEARNED_FIGHTERS.length;
      sink.add(at++, Math.min(player.energy, 30) / 8);
      sink.add(at++, Math.min(player.energy, 10) / 8);
      if (player.burn > 0) sink.add(at, player.burn / 6);
      if (player.charge > 0) sink.add(at + 1, player.charge / 6);
      at += 2;
      if (side === 0) addOwnCards(at, player, threats[seat].combos, sink);
      else addLikelyCards(at, player, this.draw, sink);
    }
  }
}

function addOnScale(first: number, { from, step, marks }: Scale, amount: number, sink: Sink): void {
  const place = Math.max(0, Math.min(marks - 1, (amount - from) / step));
  const mark = Math.floor(place);
  sink.add(first + mark, 1 + mark - place);
  if (place > mark) sink.add(first + mark + 1, place - mark);
}

/** `combos` has a bit for each that the hand holds. */
function addOwnCards(first: number, { hand, deck }: Player, combos: number, sink: Sink): void {
  let at = first;
  for (let kind = 0; kind < KINDS.length; kind++, at += 3) {
    if (hand[kind] > 0) sink.add(at);
    if (hand[kind] > 1) sink.add(at + 1, (hand[kind] - 1) / 2);
    if (deck[kind] < 2) sink.add(at + 2, (2 - deck[kind]) / 4);
  }
  for (let left = combos; left > 0; left >>= 1, at++) if (left & 1) sink.add(at, 0.5);
}

/** How many of each kind the other seat can be expected to hold after its draw. */
function addLikelyCards(first: number, { hand, deck }: Player, draw: number, sink: Sink): void {
  const held = sizeOf(hand);
  const share = Math.min(1, (held + draw) / Math.max(1, held + sizeOf(deck)));
  for (let kind = 0; kind < KINDS.length; kind++) {
    sink.add(first + 3 * kind, ((hand[kind] + deck[kind]) * share) / 2);
  }
}
