import type { Command } from 'commander';
import { usualBot } from '../ai/bots.ts';
import { messageOf, RulesError } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { sameData } from '../engine/json.ts';
import type { KeepingControl } from '../lab/control.ts';
import { makePlan } from '../lab/plan.ts';
import type { Report } from '../lab/reports/report.ts';
import type { Order } from '../lab/trust/jobs.ts';
import { checkFirst, loadForCheck, type QuickCheck } from './check-game.ts';
import { checkOutputs, deliver } from './deliver.ts';
import { readBytes } from './files.ts';
import { matchFrom } from './flags.ts';
import type { LearningFlags, PlanFlags } from './lab-flags.ts';
import { isBuiltIn, locateGame } from './load-game.ts';
import { tell } from './print.ts';
import type { Checkpoint } from './resume/checkpoint.ts';
import { adoptUnfinished, beginCheckpoint, reopenCheckpoint } from './resume/resume.ts';
import { runJob } from './run-job.ts';
import { StrategyShelf } from './strategy-shelf.ts';

export function shelfFrom(
  game: Game,
  name: string,
  { data, strategy }: LearningFlags,
): StrategyShelf {
  // A slip in the path is refused, where a stale or damaged file is only passed over.
  if (strategy !== undefined) readBytes(strategy);
  return new StrategyShelf(data, game.id, locateGame(name), strategy);
}

async function orderFrom(name: string, flags: PlanFlags): Promise<Order> {
  const game = await loadForCheck(name);
  const { options, seed, turns: moves } = await matchFrom(game, flags);
  const { games, matchups } = flags;
  const bots = (flags.bots ?? usualBot(game)).split(',');
  const location = locateGame(name);
  // A setting of the bot can be varied only if the bot is known beforehand.
  const isNamed =
    flags.bots !== undefined || flags.vary?.some((axis) => axis.trim().startsWith('bots.'));
  return {
    game,
    plan: makePlan(game, { games, bots, options, seed, moves, matchups, location }),
    care: { chooses: !isNamed && !isBuiltIn(location), challenges: flags.challenge },
  };
}

/** One use of `simulate`, `sweep`, `tune` or `ladder`, from its flags to its report. */
export class LabJob {
  check: QuickCheck | undefined;
  checkpoint: Checkpoint | undefined;
  private wasStopped = false;

  private constructor(
    private readonly command: string,
    private readonly flags: PlanFlags,
    readonly order: Order,
    private readonly shelf: StrategyShelf,
  ) {}

  /** With --resume, this first fills `flags` in from the job that was stopped. */
  static async open(name: string, flags: PlanFlags, command: Command): Promise<LabJob> {
    const unfinished = flags.resume ? await adoptUnfinished(command, flags.data) : undefined;
    const order = await orderFrom(name, flags);
    await checkOutputs(flags);
    const shelf = shelfFrom(order.game, name, flags);
    if (!unfinished) return new LabJob(command.name(), flags, order, shelf);
    const checkpoint = await reopenCheckpoint(unfinished, await shelf.code());
    const { plan } = unfinished.heading;
    if (!sameData(plan.options, order.plan.options)) {
      tell(
        'The job goes on under the options that it began with, though a file or a default has changed.',
      );
    }
    return Object.assign(new LabJob(command.name(), flags, { ...order, plan }, shelf), {
      checkpoint,
    });
  }

  async run<T>(work: (control: KeepingControl) => Promise<T>, { keeps = true } = {}): Promise<T> {
    const { flags, order } = this;
    this.check = checkFirst(order.game, order.plan, flags);
    if (keeps) this.checkpoint ??= await this.begin();
    const watched = (control: KeepingControl) =>
      work(control).finally(() => (this.wasStopped = Boolean(control.signal?.aborted)));
    try {
      return await runJob(
        { ...flags, location: order.plan.game },
        watched,
        this.shelf,
        this.checkpoint,
      );
    } catch (error) {
      // It would only meet the same fault again.
      if (error instanceof RulesError || !this.checkpoint?.hasGames)
        await this.checkpoint?.remove();
      throw error;
    }
  }

  async deliver(result: object, report: Report, csv?: () => string): Promise<void> {
    await deliver(this.flags, result, report, { csv, check: this.check });
  }

  /** Call this once everything is written, so that a full disk costs no games. */
  async close(): Promise<void> {
    if (!this.wasStopped) await this.checkpoint?.remove();
    else if (this.checkpoint) tell('To finish it, give the same command with --resume.');
  }

  private async begin(): Promise<Checkpoint | undefined> {
    const { command, flags, order } = this;
    const { plan } = order;
    const about = {
      command,
      plan,
      flags: { ...flags, seed: plan.seed },
      code: await this.shelf.code(),
    };
    return beginCheckpoint(flags.data, about).catch((error: unknown) => {
      tell(`${messageOf(error)} The job goes on without checkpoints.`);
      return undefined;
    });
  }
}
