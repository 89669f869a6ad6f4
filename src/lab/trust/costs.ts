import type { BotSpec } from '../../ai/bot-spec.ts';
import type { Strategy } from '../../ai/learn/strategy.ts';
import { isRecord } from '../../engine/json.ts';
import type { Rules } from '../../engine/rules.ts';
import type { GameRecord } from '../play-games.ts';

/** In nanoseconds, for plainly written rules. */
const RANDOM_MOVE = { fixed: 500, eachLegal: 60 };
const ITERATION = 4000;

/**
 * What one game costs with a bot in every seat, in rough nanoseconds. It is reckoned from the shape of
 * the game and not timed, so that the lab makes the same choices on every machine.
 */
export class Costs {
  /** The moves of a random game. */
  readonly length: number;
  private readonly move: number;
  private readonly playout: number;

  constructor({ cutoff }: Rules, random: readonly GameRecord[]) {
    const mean = (of: (record: GameRecord) => number) =>
      random.reduce((sum, record) => sum + of(record), 0) / Math.max(1, random.length);
    this.length = mean(({ length }) => length);
    this.move = RANDOM_MOVE.fixed + RANDOM_MOVE.eachLegal * mean(({ branching }) => branching);
    this.playout = Math.min(this.length / 2, cutoff?.moves ?? Infinity);
  }

  /** With so many iterations in the whole game. */
  ofIterations(iterations: number): number {
    return this.length * 10 * this.move + iterations * (ITERATION + this.playout * this.move);
  }

  ofSearch(iterations: number): number {
    return this.ofIterations(this.length * iterations);
  }

  ofGuidedSearch(iterations: number, { choices, work, slowness }: Strategy['pace']): number {
    const played = this.playout / Math.max(1, this.length);
    return slowness * (work + choices * iterations * (ITERATION + 0.7 * work * played));
  }

  /** Not for a game's own bots, whose cost only an audition can tell. */
  ofBot({ kind, settings }: BotSpec, strategy: Strategy | undefined): number {
    const { iterations, milliseconds, learned } = isRecord(settings) ? settings : {};
    if (typeof milliseconds === 'number') return this.length * milliseconds * 1e6;
    const count = typeof iterations === 'number' ? iterations : 0;
    if (strategy && kind === 'learned') return this.ofGuidedSearch(count, strategy.pace);
    if (strategy?.guides && learned)
      return this.ofGuidedSearch(learned === 'guide' ? count / 10 : 0, strategy.pace);
    return this.ofSearch(count) * (strategy?.pace.slowness ?? 1);
  }
}
