import type { Measured } from '../../statistics/evidence.ts';
import { Lead, leadOf } from '../../statistics/lead.ts';
import type { Role } from '../studio.ts';
import { KEYS } from '../table/bout.ts';
import type { Choice } from '../table/wording.ts';

/** A choice is worth forcing if it is taken in fewer of the games that offer it than this. */
export const SELDOM = 0.4;

const blank = () => ({ deals: 0, offered: 0, used: 0, times: 0, games: 0, sum: 0, squares: 0 });

/** One choice with its twins, which pool their games. */
export class Experiment {
  /** By role, since a power is only worth something to the seats and decks that have it. */
  private readonly roles = new Map<string, ReturnType<typeof blank>>();
  private readonly forcing = new Lead();
  /** What a player who has learned anew under the ban still loses, if that is less. */
  relearned: Measured | undefined;

  constructor(
    readonly twins: readonly Choice[],
    /** Shared by the choices that are offered beside each other. */
    readonly circle = 0,
  ) {}

  get choice(): Choice {
    return this.twins[0];
  }

  private get total() {
    const total = blank();
    const all = [...this.roles.values()];
    const having = all.filter(({ offered }) => offered > 0);
    for (const side of having.length > 0 ? having : all) {
      for (const key of ['deals', 'offered', 'used', 'times', 'games', 'sum', 'squares'] as const)
        total[key] += side[key];
    }
    return total;
  }

  isOpenTo({ team, side }: Role): boolean {
    return (this.roles.get(`${team} ${side}`)?.offered ?? 0) > 0;
  }

  /** The loss of a player who takes its next best move, and otherwise plays as before. */
  get banned(): Measured {
    const { games, sum, squares } = this.total;
    return leadOf(games, sum / Math.max(1, games), squares);
  }

  get worth(): Measured {
    return this.relearned ?? this.banned;
  }

  get forced(): Measured {
    return this.forcing.measured;
  }

  get usage() {
    const { deals, offered, used, times } = this.total;
    const per = (count: number, of: number) => count / Math.max(1e-9, of);
    return {
      used: per(used, deals),
      offered: per(offered, deals),
      taken: per(used, offered),
      offers: offered,
      times: per(times, deals),
    };
  }

  /** `places` are those of its twins among the watched, and of their bans and orders among the branches. */
  add({ team, side }: Role, values: Record<string, number>, places: Places): void {
    if ((this.choice.side ?? side) !== side) return;
    const tally = this.roles.get(`${team} ${side}`) ?? blank();
    this.roles.set(`${team} ${side}`, tally);
    const mean = (all: readonly number[]) => all.reduce((sum, one) => sum + one, 0) / all.length;
    const losses = (all: readonly number[]) =>
      all.flatMap((place) =>
        KEYS.branch(place) in values ? values.own - values[KEYS.branch(place)] : [],
      );
    tally.deals++;
    tally.offered += mean(places.watched.map((place) => Number(KEYS.offered(place) in values)));
    tally.used += mean(places.watched.map((place) => Number(KEYS.taken(place) in values)));
    tally.times += mean(places.watched.map((place) => values[KEYS.taken(place)] ?? 0));
    if (places.bans.length > 0) {
      const loss = losses(places.bans).reduce((sum, one) => sum + one, 0) / places.bans.length;
      tally.games++;
      tally.sum += loss;
      tally.squares += loss ** 2;
    }
    const costs = losses(places.orders);
    if (costs.length > 0) this.forcing.add(mean(costs));
  }
}

export interface Places {
  readonly watched: readonly number[];
  readonly bans: readonly number[];
  readonly orders: readonly number[];
}
