import { PUBLIC, type Emit, type Rng, type Seat } from '../../../engine/index.ts';
import { brace, hurt, strike } from './attack.ts';
import { comboAt } from './combos.ts';
import { draw } from './deck.ts';
import { gainOn } from './energy.ts';
import type { Event, Result } from './events.ts';
import { COPIES, emptyPile, FAMILIES } from './kinds.ts';
import { standingOf, type Ending, type Player, type State } from './state.ts';
import type { Table } from './table.ts';

const REVEAL = { to: 'all', reveals: true } as const;

const standings = (state: State) => state.players.map(standingOf);

export function setup({ options, combos }: Table, rng: Rng): State {
  const deal = (): Player => {
    const player: Player = {
      health: options.health,
      burn: 0,
      charge: 0,
      guard: 0,
      parry: 0,
      dodge: 0,
      stun: 0,
      energy: gainOn(1, options),
      deck: [...COPIES],
      hand: emptyPile(),
      plan: [],
      discard: emptyPile(),
      ready: false,
      lastPlan: [],
      combos: combos.map(() => 0),
    };
    draw(player, options.openingHand, rng);
    return player;
  };
  return { turn: 1, initiative: rng.int(2), players: [deal(), deal()], fall: null };
}

/** The seats in the order of their attacks: by turns, and then the longer plan's remainder. */
export function attackOrder(initiative: Seat, lengths: readonly number[]): Seat[] {
  const order: Seat[] = [];
  for (let place = 0; place < lengths[0] || place < lengths[1]; place++) {
    if (place < lengths[initiative]) order.push(initiative);
    if (place < lengths[initiative ^ 1]) order.push(initiative ^ 1);
  }
  return order;
}

export function commit(table: Table, state: State, seat: Seat, rng: Rng, emit?: Emit<Event>): void {
  state.players[seat].ready = true;
  emit?.({ type: 'ready', seat }, PUBLIC);
  if (!state.players[seat ^ 1].ready) return;
  const { turn, initiative, players } = state;
  for (const player of players) player.lastPlan = player.plan.slice();
  emit?.(
    {
      type: 'reveal',
      turn,
      initiative,
      plans: players.map(({ lastPlan }) => lastPlan),
      after: standings(state),
    },
    REVEAL,
  );
  exchange(table, state, rng, emit);
  smoulder(state, initiative, emit);
  smoulder(state, initiative ^ 1, emit);
  if (state.fall) emit?.({ type: 'fall', seat: state.fall.seat, after: standings(state) }, PUBLIC);
  else beginTurn(table, state, rng);
}

function exchange(table: Table, state: State, rng: Rng, emit?: Emit<Event>): void {
  const { players, initiative } = state;
  const played = [0, 0];
  /** Where each seat's unbroken run of cards began. */
  const runFrom = [0, 0];
  for (const seat of attackOrder(initiative, [players[0].plan.length, players[1].plan.length])) {
    const attacker = players[seat];
    const place = played[seat]++;
    const kind = attacker.lastPlan[place];
    const lost = attacker.stun > 0;
    const combo = lost ? undefined : comboAt(table.combos, attacker.lastPlan, runFrom[seat], place);
    let result: Result = 'stunned';
    if (lost) {
      attacker.stun = 0;
      runFrom[seat] = place + 1;
    } else {
      const card = combo ? table.finishers[seat][kind][combo.index] : table.cards[seat][kind];
      if (combo) attacker.combos[combo.index]++;
      result = strike(card, FAMILIES[kind], attacker, players[seat ^ 1]);
      checkFall(state, seat ^ 1, 'ko');
      checkFall(state, seat, 'parry');
      if (!state.fall) brace(card, attacker, table.options.health, rng);
    }
    attacker.plan.shift();
    attacker.discard[kind]++;
    emit?.(
      { type: 'attack', seat, kind, combo: combo?.id ?? null, result, after: standings(state) },
      PUBLIC,
    );
    if (state.fall) return;
  }
}

function smoulder(state: State, seat: Seat, emit?: Emit<Event>): void {
  const player = state.players[seat];
  if (state.fall || player.burn === 0) return;
  hurt(player, player.burn);
  player.burn >>= 1;
  checkFall(state, seat, 'burn');
  emit?.({ type: 'burn', seat, after: standings(state) }, PUBLIC);
}

function checkFall(state: State, seat: Seat, by: Ending): void {
  if (state.players[seat].health === 0) state.fall = { seat, by };
}

function beginTurn({ options }: Table, state: State, rng: Rng): void {
  state.turn++;
  state.initiative ^= 1;
  for (const player of state.players) {
    player.guard = 0;
    player.parry = 0;
    player.dodge = 0;
    player.stun = 0;
    player.ready = false;
    player.energy += gainOn(state.turn, options);
    draw(player, options.draw, rng);
  }
}
