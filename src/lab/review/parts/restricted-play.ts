// Restricted play: each choice is forbidden to one team, or forced on it, in the same deals as free play.
import type { GameRecord } from '../../play-games.ts';
import type { Measured } from '../../statistics/evidence.ts';
import type { Contender, Studio } from '../studio.ts';
import type { Restraint } from '../table/player.ts';
import type { Choice } from '../table/wording.ts';
import { SELDOM, type Experiment, type Places } from './experiment.ts';

const FIRST_ROUND = 96;
const MOST_GAMES = 24_000;
/** A figure is known well enough to within this many points of score, or this share of itself. */
const NEAR = { ban: 0.006, force: 0.015, share: 0.1 };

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
    const [watched, branches] = [new Roll<Choice>(), new Roll<Restraint>()];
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
        watched: twins.map((choice) => watched.placeOf('', choice, choice)),
        bans: isBanned ? twins.map((ban) => branches.placeOf('ban', ban, { ban })) : [],
        orders: isForced ? twins.map((force) => branches.placeOf('force', force, { force })) : [],
      };
    });
    if (branches.all.length === 0) break;
    const size = studio.gamesFor(
      (allowance - spent) * (from === 0 ? 0.5 : 1),
      dealCost,
      Math.max(FIRST_ROUND, from / 2),
    );
    const bout = {
      kind: 'bout',
      subject: bot.style,
      branches: branches.all,
      watched: watched.all,
    } as const;
    const records = await studio.play(bout, name, from, from + size);
    for (const { index, statistics } of records) {
      const role = studio.roleOf(index);
      all.forEach((experiment, at) => experiment.add(role, statistics[0], places[at]));
    }
    const games = gamesIn(records);
    studio.purse.games += Math.round(games) - records.length;
    spent += games * bot.cost;
    dealCost = (games * bot.cost) / size;
    from += size;
    programme.afterRound?.(Math.min(1, spent / allowance));
    if (studio.purse.isOverdue) break;
  }
}

/** Lists each once, as the sides' own cards share their moves. */
class Roll<Item> {
  readonly all: Item[] = [];
  private readonly places = new Map<string, number>();

  placeOf(kind: string, { words, exact }: Choice, item: Item): number {
    const key = JSON.stringify([kind, words, exact]);
    const place = this.places.get(key) ?? this.all.push(item) - 1;
    this.places.set(key, place);
    return place;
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
