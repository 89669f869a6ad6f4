import { randomInt, randomUUID } from 'node:crypto';
import { parseBot, usesEveryCore } from '../../ai/bots.ts';
import type { BotQuestion, BotTable } from '../../engine/bot-driver.ts';
import { messageOf } from '../../engine/errors.ts';
import { sameData } from '../../engine/json.ts';
import type { Seat } from '../../engine/rules.ts';
import type { Services } from '../services.ts';
import type { TaskResult, ThinkTask } from '../tasks.ts';
import type { HostedMatch } from './hosted-match.ts';

/** Offers a bot's move to the match. `choose` is called in turn, and may find that it is too late. */
export type SubmitMove = (seat: Seat, choose: () => string | undefined) => Promise<void>;

interface HostedQuestion extends BotQuestion {
  readonly bot: string;
  /** How many take-backs the match had had. */
  readonly rewinds: number;
}

/** A move in notation. A bot that failed gives none, and a random one keeps the match going. */
type Answer = string | undefined;

const PRIVATE_PAUSE_SHARE = 0.25;

export function randomMoveText(hosted: HostedMatch, seat: Seat): string {
  const { moves } = hosted.position(seat);
  return hosted.rule(() => hosted.match.rules.notation.format(moves[randomInt(moves.length)]));
}

/**
 * An online match for the `BotDriver`. Its bots think in other threads, and are never interrupted:
 * a player with free moves could otherwise keep one from ever answering.
 */
export class HostedBots implements BotTable<HostedQuestion, Answer> {
  readonly atOnce = Infinity;
  /** The host logs each cause, and wakes a resting bot when somebody joins. */
  readonly tries = 5;
  private readonly minds = randomUUID();

  constructor(
    private readonly hosted: HostedMatch,
    private readonly services: Services,
    private readonly submit: SubmitMove,
    readonly freed: () => void,
  ) {}

  ready(): Seat[] {
    return this.hosted.actors.filter((seat) => this.hosted.seats[seat].bot);
  }

  view(seat: Seat): unknown {
    return this.hosted.position(seat).view;
  }

  questionFor(seat: Seat): HostedQuestion {
    const { hosted } = this;
    const { bot } = hosted.seats[seat];
    if (!bot) throw new Error(`seat ${seat} has no bot`);
    const observation = hosted.rule(() => hosted.match.observe(seat));
    return { seat, bot, observation, rewinds: hosted.counts.rewind };
  }

  async think({ seat, bot, observation }: HostedQuestion, dropped: AbortSignal): Promise<Answer> {
    const { offload, log, settings } = this.services;
    const { game, options, rulesVersion, clock } = this.hosted.terms;
    const { match } = this.hosted;
    const seconds = Math.min(settings.botSeconds, clock?.moveSeconds ?? Infinity);
    const task: ThinkTask = {
      kind: 'think',
      game,
      options,
      rulesVersion,
      bot,
      seconds,
      observation,
      mind: `${this.minds}/${seat}`,
      onEveryCore: bot === 'master' && usesEveryCore(parseBot(match.game, bot), match.rules),
    };
    const result = await offload(task, dropped).catch((error: unknown): TaskResult => {
      return { status: 'fault', problem: messageOf(error) };
    });
    if (result.status === 'done') return result.move;
    if (!dropped.aborted) log.warn({ bot, ...result }, 'a bot failed');
    return undefined;
  }

  isIdle(text: Answer): boolean {
    const { idleMove, notation } = this.hosted.match.rules;
    return idleMove !== undefined && text === this.hosted.rule(() => notation.format(idleMove));
  }

  /** None follows a move that nobody saw, or the wait would count such moves. */
  pause({ seat }: HostedQuestion, taken: number): number {
    const { log, position } = this.hosted.match;
    const last = log.findLast((entry, index) => index < position && entry.seat === seat);
    const whole = this.services.settings.botPauseSeconds * 1000;
    if (!last || last.audience === 'all') return whole - taken;
    const seen = last.events.some(({ to }) => to === 'all' || to.some((viewer) => viewer !== seat));
    return seen ? whole * PRIVATE_PAUSE_SHARE - taken : 0;
  }

  async play(question: HostedQuestion, text: Answer): Promise<boolean> {
    await this.submit(question.seat, () => this.legalChoice(question, text));
    return true;
  }

  /** Others may have moved meanwhile. If that spoilt the bot's move, it thinks again. */
  private legalChoice({ seat, observation, rewinds }: HostedQuestion, text: Answer): Answer {
    const { hosted } = this;
    if (!this.ready().includes(seat) || hosted.counts.rewind !== rewinds) return undefined;
    if (text === undefined) return randomMoveText(hosted, seat);
    if (hosted.rule(() => hosted.match.allows(seat, text))) return text;
    return sameData(this.view(seat), observation.view) ? randomMoveText(hosted, seat) : undefined;
  }
}
