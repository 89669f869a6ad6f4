import { InputError } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { conditionsOf, type Conditions } from '../conditions.ts';
import { requirePlayable } from '../playable.ts';
import type { GameRecord } from '../play-games.ts';
import type { Bounds } from '../statistics/bounds.ts';
import { eloRatings, type Pairing } from '../statistics/elo.ts';
import { Standings } from '../statistics/standings.ts';
import { botLabel, Metrics } from '../statistics/metrics.ts';
import type { Plan } from '../plan.ts';
import type { Control } from '../control.ts';
import { withStrategy } from '../learning/with-strategy.ts';
import { simulateEach } from '../simulate.ts';
import type { Trust } from '../trust/trust.ts';

const MAX_BOTS = 16;

export interface Ladder {
  readonly complete: boolean;
  readonly trust?: Trust;
  readonly conditions?: Conditions;
  /** In the plan's order. A stopped ladder leaves out the bots that had not yet played. */
  readonly bots: readonly { bot: string; elo: number; low: number; high: number }[];
  /** The first bot's score against the second. */
  readonly pairings: readonly {
    bots: [string, string];
    games: number;
    score: number;
    low: number;
    high: number;
  }[];
}

export function checkLadder(game: Game, plan: Plan): void {
  if (plan.bots.length < 2 || plan.bots.length > MAX_BOTS) {
    throw new InputError(`A ladder needs from 2 to ${MAX_BOTS} bots.`);
  }
  requirePlayable(game, plan);
  if (new Metrics(game, plan).playsTogether) {
    throw new InputError(
      'A ladder needs a game with opponents. Use simulate to compare the bots of a solo player or a team.',
    );
  }
}

/** A round robin of the plan's bots. `plan.games` is the number of games for each pair. */
export async function ladder(game: Game, plan: Plan, control: Control = {}): Promise<Ladder> {
  checkLadder(game, plan);
  // Each bot meets all those before it, so the ones that have played are always connected.
  const pairs = plan.bots.flatMap((_, second) =>
    plan.bots.slice(0, second).map((_bot, first) => ({ first, second })),
  );
  const { strategy } = await withStrategy(game, plan, control);
  const plans = pairs.map(({ first, second }) => ({
    ...plan,
    strategy,
    bots: [plan.bots[first], plan.bots[second]],
    seed: `${plan.seed}/${first}-${second}`,
  }));
  const played: (Pairing & Bounds)[] = [];
  const metrics = new Metrics(game, plans[0]);
  let standings = new Standings(metrics);
  const onGames = (records: readonly GameRecord[]) => records.forEach((one) => standings.add(one));
  for await (const { result } of simulateEach(game, plans, { ...control, onGames })) {
    // With more than two seats the scores need not sum to 1, so it is the lead that counts.
    const { mean, low, high } = standings.bots[1][0].measured;
    const [score, least, most] = [mean, low, high].map((lead) => (1 + lead) / 2);
    played.push({ ...pairs[played.length], games: result.games, score, low: least, high: most });
    standings = new Standings(metrics);
  }
  const rated = played.length > 0 ? played[played.length - 1].second + 1 : 0;
  return {
    complete: !control.signal?.aborted,
    conditions: conditionsOf(game, plan),
    bots: eloRatings(rated, played).map((rating, index) => ({
      bot: botLabel(plan, index),
      ...rating,
    })),
    pairings: played.map(({ first, second, ...rest }) => ({
      bots: [botLabel(plan, first), botLabel(plan, second)],
      ...rest,
    })),
  };
}
