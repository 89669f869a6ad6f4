// The jobs that a review gives to workers. They pass through any pool as games do, with its watch for hangs.

import { RulesError } from '../../../engine/errors.ts';
import type { Game } from '../../../engine/game.ts';

import { sidesOf } from '../../../engine/options.ts';
import { check, type CheckResult } from '../../check/check.ts';
import { explain } from '../../learning/lessons.ts';
import type { Batch, GameRecord, Job } from '../../play-games.ts';

import { adapt, type Adapting } from './adapt.ts';
import { playBout, type Bout } from './bout.ts';
import { takeCensus, type Catalogue, type Census } from './census.ts';
import { forecast, type Forecasting } from './forecast.ts';
import { solve, type Solution } from './solve.ts';
import { Table, type Seating } from './table.ts';

/** These give a record for each deal, so they can be streamed and kept in a checkpoint. */
export type Deals = Bout | Forecasting;
export type Errand =
  | Adapting
  | Census
  | { readonly kind: 'check' }
  | { readonly kind: 'solve'; readonly states: number };

export interface ReviewJob extends Job {
  readonly task: Deals | Errand;
  readonly seating: Seating;
}

export interface Returns {
  readonly checked?: CheckResult;
  readonly strategy?: string;
  readonly catalogue?: Catalogue;
  readonly solution?: Solution;
}

const CHECKED_GAMES = 6;

export const isReviewJob = (job: Job): job is ReviewJob => 'task' in job;

export function doTask(game: Game, job: ReviewJob): Batch & Returns {
  const started = performance.now();
  const { task } = job;
  const table = new Table(game, job, job.seating);
  const records: GameRecord[] = [];
  const timed = () => ({ records, milliseconds: performance.now() - started });
  try {
    if (task.kind === 'check') return { checked: checkRules(game, job), ...timed() };
    if (task.kind === 'adapt') return { strategy: adapt(table, task), ...timed() };
    if (task.kind === 'census') return { catalogue: takeCensus(table, task), ...timed() };
    if (task.kind === 'solve') return { solution: solve(game, job, task.states), ...timed() };
    for (let deal = job.from; deal < job.to; deal++) {
      table.begin(deal);
      records.push(task.kind === 'bout' ? playBout(table, task) : forecast(table, task));
    }
    return timed();
  } catch (error) {
    const fault =
      error instanceof RulesError
        ? { problem: error.problem, seed: error.seed, moves: [...error.moves] }
        : explain(error, table.set.rules, table.seed, table.trail, table.isStuck, 'The review');
    // The seed and moves alone would not bring back a game of other sides.
    const sides =
      job.plan.matchups && `${game.sides?.option}=${sidesOf(game, table.set.options).join()}`;
    const told =
      fault && sides ? { ...fault, problem: `With --set ${sides}: ${fault.problem}` } : fault;
    return { ...timed(), fault: told };
  }
}

function checkRules(game: Game, { plan, pulse = new Int32Array(3) }: Job): CheckResult {
  const watch = (play: () => void) => {
    pulse[2]++;
    play();
  };
  return check(game, { options: plan.options, games: CHECKED_GAMES, watch });
}
