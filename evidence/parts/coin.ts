// A game that a coin decides, in many shapes, and a pool that makes its records without playing them.
import { z } from 'zod';
import { defineGame, Rng, type Statistic } from '../../src/engine/index.ts';
import { makePlan, type GameRecord, type Plan, type Pool } from '../../src/lab/index.ts';
import { botOfSeat, seedOfGame } from '../../src/lab/plan.ts';

const optionsSchema = z.strictObject({
  seats: z.int().default(2),
  /** `one` seat wins, or the odd or even `partners` do, or `all` together, or `each` by its own coin. */
  winners: z.enum(['one', 'partners', 'all', 'each']).default('one'),
  draws: z.number().default(0),
  /** How often the first seat, the first bot, or a seat that used the first card wins outright. */
  seatEdge: z.number().default(0),
  botEdge: z.number().default(0),
  cardEdge: z.number().default(0),
  cards: z.int().default(0),
  /** How often a seat uses a card. With `lone`, exactly one seat does in that share of games. */
  useRate: z.number().default(0.5),
  lone: z.boolean().default(false),
  decks: z.int().default(0),
  sides: z.array(z.string()).default(['deck0', 'deck0']),
  /** These change who wins each game, but not how often: by turning the coin over, or tossing another. */
  mirror: z.boolean().default(false),
  salt: z.int().default(0),
});

export type Shape = z.input<typeof optionsSchema>;
type Options = z.infer<typeof optionsSchema>;

const upTo = (length: number) => Array.from({ length }, (_, index) => index);

export const coin = defineGame({
  id: 'coin',
  options: optionsSchema,
  sides: { option: 'sides', choices: ({ decks }) => upTo(decks).map((deck) => `deck${deck}`) },
  rules: ({ seats, cards }) => ({
    seats,
    setup: () => ({}),
    actors: () => [0],
    moves: (_state, _seat, out: number[]) => void out.push(0),
    apply: () => undefined,
    outcome: () => undefined,
    statistics: {
      definitions: Object.fromEntries<Statistic>([
        ['rounds', { label: 'Rounds', kind: 'amount' }],
        ...upTo(cards).map(
          (card) => [`card${card}`, { label: `Card ${card}`, kind: 'use' }] as const,
        ),
      ]),
      measure: () => ({}),
    },
  }),
});

export function toss(options: Options, plan: Plan, index: number): GameRecord {
  const rng = new Rng(`${seedOfGame(plan.seed, index)}/${options.salt}`);
  const seats = upTo(options.seats);
  const happens = (rate: number) => rng.float() < rate;
  // It is skewed, and the same for every seat.
  const rounds = happens(0.1) ? 20 + rng.int(20) : 3 + rng.int(3);
  const statistics = seats.map((): Record<string, number> => ({ rounds }));
  for (let card = 0; card < options.cards; card++) {
    const user = happens(options.useRate) ? rng.int(options.seats) : -1;
    for (const seat of seats)
      statistics[seat][`card${card}`] = Number(
        options.lone ? seat === user : happens(options.useRate),
      );
  }
  const favourites = [
    happens(options.seatEdge) ? 0 : -1,
    happens(options.botEdge) ? seats.findIndex((seat) => botOfSeat(plan, index, seat) === 0) : -1,
    happens(options.cardEdge) ? statistics.findIndex(({ card0 }) => card0 > 0) : -1,
  ];
  const fair = (rng.int(options.seats) + Number(options.mirror)) % options.seats;
  const winner = favourites.find((seat) => seat >= 0) ?? fair;
  const isWon = happens(0.5);
  const wins = {
    one: (seat: number) => seat === winner,
    partners: (seat: number) => seat % 2 === winner % 2,
    all: () => isWon,
    each: () => happens(0.3),
  }[options.winners];
  const isDraw = happens(options.draws);
  const scores = seats.map((seat) => (isDraw ? 1 / options.seats : Number(wins(seat))));
  const reason = happens(0.03) ? 'rare' : 'usual';
  return { index, scores, reason, length: rounds * options.seats, branching: 2, statistics };
}

export const pool: Pool = {
  size: 1,
  run({ plan, from, to }) {
    const options = optionsSchema.parse(plan.options);
    const records = upTo(to - from).map((step) => toss(options, plan, from + step));
    return Promise.resolve({ records, milliseconds: 0 });
  },
};

export function coinPlan(options: Shape, games: number, seed: string, bots = 1): Plan {
  const matchups = (options.decks ?? 0) > 1;
  return makePlan(coin, { options, games, seed, matchups, bots: upTo(bots).map(() => 'random') });
}
