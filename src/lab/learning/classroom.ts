import { parseBot } from '../../ai/bots.ts';
import { RulesError } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import type { Control } from '../control.ts';
import type { Plan } from '../plan.ts';
import type { Batch, GameRecord, Job } from '../play-games.ts';
import { inlinePool, type Pool } from '../pool.ts';
import { streamGames, unlessAborted } from '../stream-games.ts';
import type { Findings, Lesson, LessonJob } from './lessons.ts';

/** Enough to tell how long and wide a game is, and whether its rules have changed. */
const RANDOM_GAMES = 8;

/** A plan's rules and options on a pool, for the work that comes before and after its own games. */
export class Classroom {
  readonly pool: Pool;
  /** The time that workers have spent on its jobs. */
  milliseconds = 0;
  /** The plan with no opening moves or strategy, and with random bots. */
  readonly plan: Plan;

  constructor(
    readonly game: Game,
    plan: Plan,
    readonly control: Control,
  ) {
    const pool = control.pool ?? inlinePool(game);
    const run = async (job: Job) => {
      const batch = await pool.run(job);
      this.milliseconds += batch.milliseconds;
      return batch;
    };
    this.pool = {
      run,
      get size() {
        return pool.size;
      },
    };
    const bots = [parseBot(game, 'random')];
    this.plan = { ...plan, bots, moves: [], strategy: undefined, seed: 'learn' };
  }

  get isStopped(): boolean {
    return this.control.signal?.aborted ?? false;
  }

  /** Nothing, if the job is stopped meanwhile. */
  async take(
    lesson: Lesson,
    changes: Partial<Plan>,
    from = 0,
    to = 1,
  ): Promise<(Batch & Findings) | undefined> {
    if (this.isStopped) return undefined;
    const job: LessonJob = { plan: { ...this.plan, ...changes }, from, to, movesBelow: 0, lesson };
    const pending = this.pool.run(job);
    // After a stop, nobody is waiting to hear that the pool was closed.
    pending.catch(() => undefined);
    const batch = await unlessAborted(pending, this.control.signal);
    if (batch?.fault)
      throw new RulesError(batch.fault.problem, batch.fault.seed, batch.fault.moves);
    return batch;
  }

  /** The records of the plan's games from `from` on, with changes made. */
  async play(changes: Partial<Plan>, from = 0, withMoves = false): Promise<GameRecord[]> {
    const plan = { ...this.plan, ...changes };
    const settings = { from, signal: this.control.signal, movesBelow: withMoves ? plan.games : 0 };
    const records: GameRecord[] = [];
    for await (const batch of streamGames(this.pool, plan, settings)) records.push(...batch);
    return records;
  }

  randomGames(): Promise<GameRecord[]> {
    return this.play({ games: RANDOM_GAMES }, 0, true);
  }
}
