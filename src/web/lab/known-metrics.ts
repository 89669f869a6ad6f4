import { useEffect, useState } from 'react';
import { parseBot } from '../../ai/bots.ts';
import type { Game } from '../../engine/index.ts';
import { Metrics } from '../../lab/statistics/metrics.ts';
import { hasMatchups, makePlan } from '../../lab/plan.ts';
import type { Control } from '../../lab/control.ts';
import { simulate } from '../../lab/simulate.ts';
import type { Setup } from './setup.ts';
import { WorkerPool } from './worker-pool.ts';

const PROBE_GAMES = 120;
const FIRST_SCORE = 'seats.0.score';

export interface KnownMetrics {
  readonly labels: ReadonlyMap<string, string>;
  /** The commonest ending, if there are several, or else the first seat's score. */
  readonly suggested: string;
}

/** What can be measured. Only play shows how a game can end, so random bots play a few games. */
export async function findMetrics(
  game: Game,
  { options, bots, matchups: wanted }: Pick<Setup, 'options' | 'bots' | 'matchups'>,
  { pool, signal }: Control,
): Promise<KnownMetrics> {
  const matchups = wanted && hasMatchups(game, options);
  const plan = makePlan(game, { options, bots, matchups, games: PROBE_GAMES, seed: '1' });
  const quick = { ...plan, bots: bots.map(() => parseBot(game, 'random')) };
  const { result } = await simulate(game, quick, { pool, signal });
  const metrics = new Metrics(game, plan);
  const endings = Object.entries(result.reasons).sort(([, a], [, b]) => b - a);
  return {
    labels: new Map(Object.keys(result.metrics).map((key) => [key, metrics.labelOf(key)])),
    suggested: endings.length > 1 ? `reasons.${endings[0][0]}` : FIRST_SCORE,
  };
}

/** `undefined` until they are known. */
export function useMetrics(game: Game, setup: Setup): KnownMetrics | undefined {
  const { options, bots, matchups } = setup;
  const [known, setKnown] = useState<KnownMetrics>();
  useEffect(() => {
    const pool = new WorkerPool(1);
    const stop = new AbortController();
    void findMetrics(game, { options, bots, matchups }, { pool, signal: stop.signal })
      // Rules that fail here will fail in the job too, which reports them in full.
      .catch(() => ({ labels: new Map<string, string>(), suggested: FIRST_SCORE }))
      .then((found) => !stop.signal.aborted && setKnown(found))
      .finally(() => pool.close());
    return () => stop.abort();
  }, [game, options, bots, matchups]);
  return known;
}
