import type { Level } from '../rules/level.ts';
import type { Generated, Order } from './generate.ts';
import type { Entry, PacingRow } from './pacing.ts';
import type { Study } from './study.ts';

/** The searches that the tools run in a worker. */
export interface Workshop {
  study(level: Level): Promise<Study>;
  generate(order: Order): Promise<Generated>;
  pacing(entries: readonly Entry[]): Promise<PacingRow[]>;
}
