// The opponents that the planning bot imagines: each a dealt hand, with a plan for it.
import type { Rng, Seat } from '../../../engine/index.ts';
import type { Foe, Forecast } from './forecast.ts';
import { PlanSearch } from './plan-search.ts';
import type { Player } from './state.ts';
import { guessedPlayer, type View } from './view.ts';

/** An imagined fighter plans against so many others, and keeps so many plans of each length. */
const QUICK = { foes: 3, width: 2 };

export class Foes {
  constructor(
    private readonly forecast: Forecast,
    private readonly view: View,
    private readonly rng: Rng,
  ) {}

  random(seat: Seat, count: number): Foe[] {
    return Array.from({ length: count }, () => this.withLuck(this.dealt(seat, true)));
  }

  /**
   * Both seats are dealt hand after hand, and each answers the other's plans so far. So the foes
   * neither know the bot's cards nor take it for a fool. The last come first, as they know most.
   */
  thoughtful(seat: Seat, count: number, goesOn: () => boolean): Foe[] {
    const foes = this.random(seat, QUICK.foes);
    const selves = this.random(seat ^ 1, QUICK.foes);
    while (foes.length < count && goesOn()) {
      foes.push(this.answering(seat, selves, goesOn));
      if (foes.length % 2 === 0) selves.push(this.answering(seat ^ 1, foes, goesOn));
    }
    return foes.reverse();
  }

  private answering(seat: Seat, others: readonly Foe[], goesOn: () => boolean): Foe {
    const some = Array.from({ length: QUICK.foes }, () => this.rng.pick(others));
    const search = new PlanSearch(this.forecast, this.view, seat, some, goesOn);
    const [best] = search.grow(this.dealt(seat, false), QUICK.width, QUICK.foes);
    return this.withLuck(best.player);
  }

  /** A fighter who is `ready` has a random plan. */
  private dealt(seat: Seat, ready: boolean): Player {
    const corner = { ...this.view.corners[seat], ready };
    return guessedPlayer(this.forecast.table, corner, seat, this.rng);
  }

  private withLuck(player: Player): Foe {
    const { rng } = this;
    return { player, luck: [rng.bits(), rng.bits(), rng.bits(), 1] };
  }
}
