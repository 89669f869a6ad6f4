import type { Observation } from './bot.ts';
import { sameData } from './json.ts';
import type { Seat } from './rules.ts';

export interface BotQuestion {
  readonly seat: Seat;
  readonly observation: Observation;
}

/** A live match as its bots meet it, in a browser or on a server. */
export interface BotTable<Question extends BotQuestion, Answer> {
  /** How many bots may think at the same time. */
  readonly atOnce: number;
  /** A bot that fails this often in a row rests until `wake`. */
  readonly tries: number;
  /** The seats of the bots that may move, in the order to ask them. */
  ready(): readonly Seat[];
  view(seat: Seat): unknown;
  questionFor(seat: Seat): Question;
  /** Whether to interrupt a bot and ask anew. Without this, `play` must judge a late answer. */
  isOutdated?(question: Question): boolean;
  think(question: Question, dropped: AbortSignal): Promise<Answer>;
  /** Whether the answer is the rules' `idleMove`, which is never played. */
  isIdle(answer: Answer): boolean;
  /** Milliseconds until the move may be made, given how many the bot took. */
  pause(question: Question, taken: number): number;
  /** Gives `false`, or throws, if the match refused the move. */
  play(question: Question, answer: Answer): boolean | Promise<boolean>;
  failed?(error: unknown): void;
  /** Called when a bot is free again. The table then calls `prompt`, once it is safe to. */
  freed(): void;
}

/** Has each bot that may move think, wait and play, and drops the answers that nobody wants. */
export class BotDriver<Question extends BotQuestion, Answer> {
  private readonly open = new Map<Seat, { question: Question; dropper: AbortController }>();
  private readonly failures = new Map<Seat, number>();
  /** What each bot saw when it last had nothing to do. */
  private readonly idle = new Map<Seat, unknown>();

  constructor(private readonly table: BotTable<Question, Answer>) {}

  get thinking(): Seat[] {
    return [...this.open.keys()];
  }

  /** Call it after every change to the match. */
  prompt(): void {
    const { table, open } = this;
    for (const [seat, { question }] of open) {
      if (table.isOutdated?.(question)) this.drop(seat);
    }
    for (const seat of table.ready()) {
      if (open.size >= table.atOnce) return;
      if (!open.has(seat) && !this.isResting(seat)) void this.ask(table.questionFor(seat));
    }
  }

  wake(): void {
    this.failures.clear();
  }

  /** Drops every question. `prompt` starts again. */
  stop(): void {
    for (const seat of this.thinking) this.drop(seat);
  }

  private drop(seat: Seat): void {
    this.open.get(seat)?.dropper.abort();
    this.open.delete(seat);
  }

  private isResting(seat: Seat): boolean {
    if ((this.failures.get(seat) ?? 0) >= this.table.tries) return true;
    return this.idle.has(seat) && sameData(this.idle.get(seat), this.table.view(seat));
  }

  private async ask(question: Question): Promise<void> {
    const { seat } = question;
    const dropper = new AbortController();
    const dropped = dropper.signal;
    this.open.set(seat, { question, dropper });
    const succeeded = await this.takeTurn(question, dropped).catch((error: unknown) => {
      if (!dropped.aborted) this.table.failed?.(error);
      return false;
    });
    if (dropped.aborted) return;
    this.failures.set(seat, succeeded ? 0 : (this.failures.get(seat) ?? 0) + 1);
    this.open.delete(seat);
    this.table.freed();
  }

  private async takeTurn(question: Question, dropped: AbortSignal): Promise<boolean> {
    const { table } = this;
    const started = performance.now();
    const answer = await table.think(question, dropped);
    dropped.throwIfAborted();
    if (table.isIdle(answer)) {
      this.idle.set(question.seat, question.observation.view);
      return true;
    }
    this.idle.delete(question.seat);
    await sleep(table.pause(question, performance.now() - started), dropped);
    dropped.throwIfAborted();
    return table.play(question, answer);
  }
}

function sleep(milliseconds: number, cutShort: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, Math.max(0, milliseconds));
    cutShort.addEventListener('abort', () => {
      clearTimeout(timer);
      resolve();
    });
  });
}
