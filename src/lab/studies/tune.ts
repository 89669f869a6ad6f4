import { digest } from '../../engine/digest.ts';
import { InputError, quote } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { settingsText } from '../statistics/figures.ts';
import { withStrategy } from '../learning/with-strategy.ts';
import { scaleOf } from '../statistics/metrics.ts';
import { excludes } from '../statistics/bounds.ts';
import { changePlan, optionSets, type Plan } from '../plan.ts';
import { inlinePool } from '../pool.ts';
import { metricIn, resolveMetric, type Metric } from '../result.ts';
import type { Control } from '../control.ts';
import { streamGames } from '../stream-games.ts';
import { conditionsOf, type Conditions } from '../conditions.ts';
import { requirePlayable } from '../playable.ts';
import { idleKeys } from './idle-keys.ts';
import { withoutOverride } from './overrides.ts';
import { variedIn } from './sweep.ts';
import { Tally } from '../statistics/tally.ts';
import type { Trust } from '../trust/trust.ts';
import { TuneSpace, type Dimension } from './tune-space.ts';

/** The parts of the budget for the coarse race, the fine race and the confirmation. */
const BUDGET = { coarse: 0.35, fine: 0.4, confirm: 0.25 };
/** So many of each candidate's games are compared, to tell whether a key changes any. */
const COMPARED_GAMES = 1000;

export interface Target {
  readonly metric: string;
  readonly value: number;
}

export interface Reading {
  readonly options: Record<string, unknown>;
  readonly value: number;
  readonly low: number;
  readonly high: number;
  readonly games: number;
}

/** The winner, as measured on fresh seeds that played no part in choosing it. */
export interface Tuning extends Reading {
  readonly target: Target;
  readonly label: string;
  /** False if the job was stopped before any fresh game: the figures are then the search's own. */
  readonly confirmed: boolean;
  readonly complete: boolean;
  readonly trust?: Trust;
  /** What all the candidates share. */
  readonly conditions?: Conditions;
  /** Where what was played is not quite what was asked. */
  readonly cautions?: readonly string[];
  /** The keys that changed no game. */
  readonly idle?: readonly string[];
  /** Whether the target lies within the bounds. */
  readonly met: boolean;
  /** Nearest first. */
  readonly candidates: readonly Reading[];
}

interface Entrant {
  plan: Plan;
  readonly tally: Tally;
  readonly prints: number[];
}

/** Reads `seats.0.score=0.5` or `ko=40%`. */
export function parseTarget(text: string): Target {
  const parts = /^([^=]+)=\s*(-?\d*\.?\d+)\s*(%?)\s*$/.exec(text);
  if (!parts) throw new InputError(`Expected metric=number, but got ${quote(text)}.`);
  return { metric: parts[1].trim(), value: Number(parts[2]) / (parts[3] ? 100 : 1) };
}

/**
 * Searches settings for a target by successive halving: every round, the half that is furthest
 * from the target drops out and the rest get more games. `plan.games` is the whole budget.
 */
export async function tune(
  game: Game,
  plan: Plan,
  dimensions: readonly Dimension[],
  wanted: Target,
  control: Control = {},
): Promise<Tuning> {
  const { pool = inlinePool(game), signal } = control;
  const space = new TuneSpace(game, plan, dimensions);
  requirePlayable(game, plan);
  const starters = space.coarse().map((changes) => changePlan(game, plan, changes));
  const { base, cautions } = withoutOverride(game, plan, dimensions, starters);
  const keys = dimensions.map(({ key }) => key);
  // Whole cycles of seats and matchups, so that no candidate gets more of the better seat.
  const cycle = plan.bots.length * optionSets(game, base).length;
  const entrants = new Map<string, Entrant>();
  let metric: string | undefined;
  let spent = 0;

  const { strategy } = await withStrategy(game, base, control);

  const enter = (changes: Record<string, unknown>): Entrant => {
    const changed = { ...changePlan(game, base, changes), strategy };
    const id = settingsText(variedIn(changed, keys));
    const entrant = entrants.get(id) ?? entrantOf(game, changed);
    entrants.set(id, entrant);
    return entrant;
  };
  const playMore = async (entrant: Entrant, games: number) => {
    const from = entrant.tally.games;
    entrant.plan = await withStrategy(game, entrant.plan, control, 'glance');
    const longer = {
      ...entrant.plan,
      games: from + Math.max(1, Math.floor(games / cycle)) * cycle,
    };
    for await (const records of streamGames(pool, longer, {
      from,
      signal,
      movesBelow: COMPARED_GAMES,
    })) {
      for (const record of records) {
        entrant.tally.add(record);
        if (record.index < COMPARED_GAMES) entrant.prints.push(digest(record));
      }
      spent += records.length;
      control.progress?.(spent, Math.max(spent, plan.games));
    }
  };
  const measure = ({ tally }: Entrant): Metric | undefined =>
    tally.games > 0
      ? metricIn(tally.result(), (metric ??= checkedMetric(wanted, [...entrants.values()])))
      : undefined;
  const nearestFirst = (field: readonly Entrant[]) =>
    field
      .map((entrant) => ({
        entrant,
        distance: Math.abs((measure(entrant)?.mean ?? 1e300) - wanted.value),
      }))
      .sort((a, b) => a.distance - b.distance)
      .map(({ entrant }) => entrant);
  const race = async (starters: readonly Entrant[], games: number) => {
    let field = starters;
    const rounds = Math.max(1, Math.ceil(Math.log2(field.length)));
    for (let round = 0; round < rounds; round++) {
      for (const entrant of field) await playMore(entrant, games / rounds / field.length);
      field = nearestFirst(field).slice(0, Math.ceil(field.length / 2));
    }
    return field[0];
  };
  const read = (entrant: Entrant): Reading => {
    const { mean, low, high } = measure(entrant) ?? { mean: 0, low: 0, high: 0 };
    return {
      options: variedIn(entrant.plan, keys),
      value: mean,
      low,
      high,
      games: entrant.tally.games,
    };
  };

  const leader = await race(space.coarse().map(enter), plan.games * BUDGET.coarse);
  if (!measure(leader) || metric === undefined)
    throw new InputError('Stopped before any game had finished.');
  const winner = await race(
    space.around(variedIn(leader.plan, keys)).map(enter),
    plan.games * BUDGET.fine,
  );
  const confirming = { ...winner.plan, strategy, seed: `${plan.seed}/confirm` };
  const freshPlan = await withStrategy(game, confirming, control);
  const fresh = entrantOf(game, freshPlan);
  await playMore(fresh, Math.max(plan.games - spent, plan.games * BUDGET.confirm));

  const confirmed = fresh.tally.games > 0;
  const reading = read(confirmed ? fresh : winner);
  const played = [...entrants.values()].filter(({ tally }) => tally.games > 0);
  const cells = played.map(({ plan: own, prints }) => {
    const values = variedIn(own, keys);
    return { plan: { ...own, strategy }, asked: values, played: values, prints };
  });
  const { idle, cautions: noticed } = await idleKeys(game, keys, cells, control);
  return {
    ...reading,
    conditions: conditionsOf(game, base, keys),
    cautions: [...cautions, ...noticed],
    idle,
    target: { metric, value: wanted.value },
    label: measure(winner)?.label ?? metric,
    confirmed,
    complete: !signal?.aborted,
    met: !excludes(reading, wanted.value),
    candidates: nearestFirst(played).map(read),
  };
}

function entrantOf(game: Game, plan: Plan): Entrant {
  return { plan, tally: new Tally(game, plan), prints: [] };
}

function checkedMetric(target: Target, entrants: readonly Entrant[]): string {
  const results = entrants.map(({ tally }) => tally.result());
  const key = resolveMetric(target.metric, results);
  if (scaleOf(key) === 'share' && (target.value < 0 || target.value > 1)) {
    throw new InputError(`${key} lies from 0 to 1, so write a target such as 0.5 or 50%.`);
  }
  return key;
}
