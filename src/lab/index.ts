// The `playbench/lab` entry point.
export { check, type CheckResult } from './check/check.ts';
export type { CheckSettings } from './check/examiner.ts';
export type { CheckFailure } from './check/finding.ts';
export type { Control } from './control.ts';
export { train, type Training, type TrainSettings } from './learning/train.ts';
export { ladder, type Ladder } from './studies/ladder.ts';
export { makePlan, type Plan, type PlanSettings } from './plan.ts';
export type { GameRecord } from './play-games.ts';
export type { Pool } from './pool.ts';
export type { Metric, Result } from './result.ts';
export type { Review } from './review/format.ts';
export { review, type ReviewSettings } from './review/review.ts';
export type { Run } from './run.ts';
export { simulate } from './simulate.ts';
export { sweep, type Axis, type Sweep } from './studies/sweep.ts';
export { tune, type Target, type Tuning } from './studies/tune.ts';
export type { Dimension } from './studies/tune-space.ts';
