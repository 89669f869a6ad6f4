import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../engine/errors.ts';
import { sameData } from '../../engine/json.ts';
import type { Seat } from '../../engine/rules.ts';
import type { Services } from '../services.ts';
import type { TaskResult, ThinkTask } from '../tasks.ts';
import type { HostedMatch } from './hosted-match.ts';

/** Offers a bot's move to the match. `choose` is called in turn, and may find that it is too late. */
export type SubmitMove = (seat: Seat, choose: () => string | undefined) => Promise<void>;

/** A bot whose moves make the rules fail this often in a row rests until somebody joins. */
const MAX_FAILURES = 5;
const PRIVATE_PAUSE_SHARE = 0.25;

export function randomMoveText(hosted: HostedMatch, seat: Seat): string {
  const { moves } = hosted.position(seat);
  return hosted.rule(() => hosted.match.rules.notation.format(moves[randomInt(moves.length)]));
}

/** Has each bot that may move think, in another thread, from what its seat is told. */
export class BotSeats {
  private readonly thinking = new Set<Seat>();
  private readonly failures = new Map<Seat, number>();
  /** What each bot saw when it last had nothing to do. */
  private readonly idle = new Map<Seat, unknown>();
  private stopper: AbortController | undefined;

  constructor(
    private readonly hosted: HostedMatch,
    private readonly services: Services,
    private readonly submit: SubmitMove,
    /** Called when a bot is free to think again. */
    private readonly onDone: () => void,
  ) {}

  prompt(): void {
    for (const seat of this.hosted.actors) {
      const { bot } = this.hosted.seats[seat];
      const resting = (this.failures.get(seat) ?? 0) >= MAX_FAILURES;
      if (!bot || resting || this.thinking.has(seat)) continue;
      if (sameData(this.idle.get(seat), this.hosted.position(seat).view)) continue;
      const task = this.taskFor(seat, bot);
      this.thinking.add(seat);
      void this.play(seat, task).finally(() => {
        this.thinking.delete(seat);
        this.onDone();
      });
    }
  }

  wake(): void {
    this.failures.clear();
  }

  stop(): void {
    this.stopper?.abort();
  }

  private taskFor(seat: Seat, bot: string): ThinkTask {
    const { hosted } = this;
    const { game, options, rulesVersion, clock } = hosted.terms;
    const seconds = Math.min(this.services.settings.botSeconds, clock?.moveSeconds ?? Infinity);
    const observation = hosted.rule(() => hosted.match.observe(seat));
    return { kind: 'think', game, options, rulesVersion, bot, seconds, observation };
  }

  private async play(seat: Seat, task: ThinkTask): Promise<void> {
    const { hosted } = this;
    const rewinds = hosted.counts.rewind;
    const { signal } = (this.stopper ??= new AbortController());
    const started = performance.now();
    try {
      const text = await this.think(task, signal);
      if (this.isIdle(text)) return void this.idle.set(seat, task.observation.view);
      this.idle.delete(seat);
      await sleep(Math.max(0, started + this.pause(seat) - performance.now()), 0, { signal });
      await this.submit(seat, () => {
        const inPlace = hosted.seats[seat].bot && hosted.actors.includes(seat);
        if (!inPlace || hosted.counts.rewind !== rewinds) return undefined;
        return this.legalChoice(seat, task, text);
      });
      this.failures.delete(seat);
    } catch {
      // The host has logged the cause.
      this.failures.set(seat, (this.failures.get(seat) ?? 0) + 1);
    }
  }

  private isIdle(text: string | undefined): boolean {
    const { idleMove, notation } = this.hosted.match.rules;
    return idleMove !== undefined && text === this.hosted.rule(() => notation.format(idleMove));
  }

  /** In milliseconds. None follows a move that nobody saw, or the wait would count such moves. */
  private pause(seat: Seat): number {
    const { log, position } = this.hosted.match;
    const last = log.findLast((entry, index) => index < position && entry.seat === seat);
    const whole = this.services.settings.botPauseSeconds * 1000;
    if (!last || last.audience === 'all') return whole;
    const seen = last.events.some(({ to }) => to === 'all' || to.some((viewer) => viewer !== seat));
    return seen ? whole * PRIVATE_PAUSE_SHARE : 0;
  }

  /** Others may have moved meanwhile. If that spoilt the bot's move, it thinks again. */
  private legalChoice(seat: Seat, task: ThinkTask, text: string | undefined): string | undefined {
    const { hosted } = this;
    if (text === undefined) return randomMoveText(hosted, seat);
    if (hosted.rule(() => hosted.match.allows(seat, text))) return text;
    const unchanged = sameData(hosted.position(seat).view, task.observation.view);
    return unchanged ? randomMoveText(hosted, seat) : undefined;
  }

  /** Gives no move if the bot failed, so that a random one can keep the match going. */
  private async think(task: ThinkTask, signal: AbortSignal): Promise<string | undefined> {
    const { offload, log } = this.services;
    const result = await offload(task, signal).catch((error: unknown): TaskResult => {
      return { status: 'fault', problem: messageOf(error) };
    });
    if (result.status === 'done') return result.move;
    if (!signal.aborted) log.warn({ bot: task.bot, ...result }, 'a bot failed');
    return undefined;
  }
}
