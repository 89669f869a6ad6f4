import type { ValueNet } from '../../../ai/index.ts';
import { Rng, type Seat } from '../../../engine/index.ts';
import type { Options } from './options.ts';
import { PositionInputs } from './position-inputs.ts';
import type { Player, State } from './state.ts';
import { layTable, type Table } from './table.ts';
import { commit, setup } from './turn.ts';

/** A fighter whose plan is in, and the luck of the draws in any exchange with them. */
export interface Foe {
  readonly player: Player;
  readonly luck: ReturnType<Rng['save']>;
}

/** Plays one turn's exchange out, and leaves the rest of the fight to a learned evaluation. */
export class Forecast {
  /** Nothing is drawn for the next turn, as that luck would only blur a plan's merit. */
  readonly table: Table;
  exchanges = 0;
  readonly inputs: PositionInputs;
  private readonly rng = new Rng('');
  private readonly state: State;

  constructor(
    private readonly net: ValueNet,
    options: Options,
  ) {
    const table = layTable(options);
    this.table = { ...table, options: { ...options, draw: 0 } };
    this.inputs = new PositionInputs(table);
    this.state = setup(this.table, this.rng);
  }

  /** The chance of winning that `own` has in that seat, if both plans are played now. */
  score(now: Pick<State, 'turn' | 'initiative'>, seat: Seat, own: Player, foe: Foe): number {
    const { state, rng } = this;
    this.exchanges++;
    state.turn = now.turn;
    state.initiative = now.initiative;
    state.fall = null;
    overwrite(state.players[seat], own);
    overwrite(state.players[seat ^ 1], foe.player);
    rng.restore(foe.luck);
    commit(this.table, state, seat, rng);
    return this.judge(state, seat);
  }

  /** The seat's chance of winning, after an exchange and before the draw. */
  judge(state: State, seat: Seat): number {
    if (state.fall) return Number(state.fall.seat !== seat);
    this.inputs.add(state, seat, this.net);
    return this.net.judge();
  }
}

/** Copies all that an exchange or the evaluation reads. */
function overwrite(copy: Player, player: Player): void {
  copy.health = player.health;
  copy.burn = player.burn;
  copy.charge = player.charge;
  copy.guard = player.guard;
  copy.parry = player.parry;
  copy.dodge = player.dodge;
  copy.stun = player.stun;
  copy.energy = player.energy;
  copy.ready = true;
  copy.plan = player.plan.slice();
  for (let kind = 0; kind < player.hand.length; kind++) {
    copy.deck[kind] = player.deck[kind];
    copy.hand[kind] = player.hand[kind];
    copy.discard[kind] = player.discard[kind];
  }
}
