// Restricted play: each choice is forbidden to one team, or forced on it, in the same deals as free play.
import type { GameRecord } from '../../play-games.ts';
import type { Measured } from '../../statistics/evidence.ts';
import { Lead, leadOf } from '../../statistics/lead.ts';
import type { Contender, Studio } from '../studio.ts';
import { KEYS } from '../table/bout.ts';
import type { Restraint } from '../table/player.ts';
import type { Choice } from '../table/wording.ts';

/** A choice is worth forcing if it is taken in fewer of the games that offer it than this. */
export const SELDOM = 0.4;
const FIRST_ROUND = 96;
const MOST_GAMES = 24_000;
/** A figure is known well enough to within this many points of score, or this share of itself. */
const NEAR = { ban: 0.006, force: 0.015, share: 0.1 };

const blank = () => ({ deals: 0, offered: 0, used: 0, times: 0, games: 0, sum: 0, squares: 0 });

/** One choice with its twins, which pool their games. */
export class Experiment {
  /** By side, since a power is only worth something to the decks that have it. */
  private readonly sides = new Map<string, ReturnType<typeof blank>>();
  private readonly forcing = new Lead();
  /** What a player who has learned anew under the ban still loses, if that is less. */
  relearned: Measured | undefined;

  constructor(readonly twins: readonly Choice[]) {}

  get choice(): Choice {
    return this.twins[0];
  }

  private get total() {
    const total = blank();
    const all = [...this.sides.values()];
    const having = all.filter(({ offered }) => offered > 0);
    for (const side of having.length > 0 ? having : all) {
      for (const key of ['deals', 'offered', 'used', 'times', 'games', 'sum', 'squares'] as const)
        total[key] += side[key];
    }
    return total;
  }

  hasSide(side: string): boolean {
    return (this.sides.get(side)?.offered ?? 0) > 0;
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
  add(side: string, values: Record<string, number>, places: Places): void {
    const tally = this.sides.get(side) ?? blank();
    this.sides.set(side, tally);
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

interface Places {
  readonly watched: readonly number[];
  readonly bans: readonly number[];
  readonly orders: readonly number[];
}

export interface Programme {
  readonly name: string;
  readonly bot: Contender;
  readonly allowance: number;
  /** By default, it bans each choice, and forces those that are seldom taken. */
  readonly only?: 'ban' | 'force' | 'both';
  afterRound?(this: void, share: number): void;
}

/** Plays rounds of growing size. Each leaves out the figures that are known well enough. */
export async function runExperiments(
  studio: Studio,
  all: readonly Experiment[],
  programme: Programme,
) {
  const { name, bot, allowance, only } = programme;
  const isOpen = ({ count, mean, low, high }: Measured, near: number) =>
    count < FIRST_ROUND ||
    (high - low) / 2 > Math.max(near * studio.scale, NEAR.share * Math.abs(mean));
  let [from, spent, dealCost] = [0, 0, bot.cost * (1 + all.length / 4)];
  while (
    from < MOST_GAMES &&
    (from === 0 || allowance - spent > dealCost * studio.teams * studio.sets.length)
  ) {
    const watched: Choice[] = [];
    const branches: Restraint[] = [];
    const places = all.map(({ twins, banned, forced, usage }): Places => {
      const isBanned = only !== 'force' && isOpen(banned, NEAR.ban);
      const isSeldom = only ? only !== 'ban' : from > 0 && usage.taken < SELDOM;
      // A search for what to exploit can drop an order as soon as it is seen to hurt.
      const isHopeless = only === 'force' && forced.count > 0 && forced.low > -0.05 * studio.scale;
      const isForced =
        isSeldom &&
        !isHopeless &&
        isOpen(forced, NEAR.force) &&
        (from < 8 * FIRST_ROUND || forced.count > 0);
      return {
        watched: twins.map((choice) => watched.push(choice) - 1),
        bans: isBanned ? twins.map((ban) => branches.push({ ban }) - 1) : [],
        orders: isForced ? twins.map((force) => branches.push({ force }) - 1) : [],
      };
    });
    if (branches.length === 0) break;
    const size = studio.gamesFor(
      (allowance - spent) * (from === 0 ? 0.5 : 1),
      dealCost,
      Math.max(FIRST_ROUND, from / 2),
    );
    const bout = { kind: 'bout', subject: bot.style, branches, watched } as const;
    const records = await studio.play(bout, name, from, from + size);
    for (const { index, statistics } of records) {
      const side = studio.sideOf(index, studio.teamOf(index));
      all.forEach((experiment, at) => experiment.add(side, statistics[0], places[at]));
    }
    const games = gamesIn(records);
    studio.purse.games += Math.round(games) - size;
    spent += games * bot.cost;
    dealCost = (games * bot.cost) / size;
    from += size;
    programme.afterRound?.(Math.min(1, spent / allowance));
  }
}

/** With their branches, as so many whole games. */
function gamesIn(records: readonly GameRecord[]): number {
  const sum = (of: (record: GameRecord) => number) =>
    records.reduce((all, one) => all + of(one), 0);
  const moves = sum(({ statistics }) => statistics[0].moves);
  return (
    (records.length * Math.max(1, moves)) /
    Math.max(
      1,
      sum(({ length }) => length),
    )
  );
}
