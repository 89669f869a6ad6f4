import { gainsByCores, usesEveryCore } from '../../ai/bots.ts';
import type { BotSpec } from '../../ai/index.ts';
import type { BotQuestion, BotTable } from '../../engine/bot-driver.ts';
import type { Decision, Match, Seat } from '../../engine/index.ts';
import { sameData } from '../../engine/json.ts';
import type { Occupant } from './seats.ts';
import type { Thinker } from './thinker.ts';

export interface LocalQuestion extends BotQuestion {
  readonly bot: BotSpec;
  readonly isHint?: boolean;
}

export interface Listener {
  seats(): readonly Occupant[];
  /** Milliseconds until a move may be made. */
  wait(): number;
  considered(seat: Seat, decision: Decision): void;
  play(seat: Seat, move: unknown): boolean;
  failed(error: unknown): void;
  freed(): void;
}

/** A local match for the `BotDriver`. Its bots and its hints share one thinker. */
export class LocalBots implements BotTable<LocalQuestion, Decision> {
  readonly atOnce = 1;
  readonly tries = 1;

  constructor(
    private readonly match: Match,
    private readonly thinker: Thinker,
    private readonly listener: Listener,
  ) {}

  ready(): Seat[] {
    const { actors, nextActor } = this.match;
    const seats = this.listener.seats();
    const bots = actors.filter((seat) => seats[seat]);
    return bots.sort((one, other) => Number(other === nextActor) - Number(one === nextActor));
  }

  view(seat: Seat): unknown {
    return this.match.view(seat);
  }

  questionFor(seat: Seat): LocalQuestion {
    const bot = this.listener.seats()[seat];
    if (!bot) throw new Error(`Seat ${seat} has no bot.`);
    return { seat, bot, observation: this.match.observe(seat) };
  }

  /** A bot thinks on through a move that it is not told of. */
  isOutdated({ seat, bot, observation }: LocalQuestion): boolean {
    if (this.listener.seats()[seat] !== bot || !this.match.actors.includes(seat)) return true;
    return !sameData(observation, this.match.observe(seat));
  }

  async think(question: LocalQuestion, dropped: AbortSignal): Promise<Decision> {
    const { seat, bot, observation, isHint } = question;
    const { thinker, listener } = this;
    const { game, options, rulesVersion, seed, position, rules } = this.match;
    const onEveryCore = (isHint ? gainsByCores : usesEveryCore)(bot, rules);
    let isOpen = true;
    dropped.addEventListener('abort', () => {
      if (isOpen) thinker.cancel();
      isOpen = false;
    });
    const progress = (decision: Decision) => {
      // Progress comes by a channel of its own, so it can arrive after the answer.
      if (isOpen) listener.considered(seat, decision);
    };
    try {
      const asked = { game: game.id, options, rulesVersion, bot, observation, onEveryCore };
      const decision = await thinker.think({ ...asked, seed: `${seed}/bot/${position}` }, progress);
      progress(decision);
      return decision;
    } finally {
      isOpen = false;
    }
  }

  isIdle({ move }: Decision): boolean {
    return sameData(move, this.match.rules.idleMove);
  }

  pause(): number {
    return this.listener.wait();
  }

  play({ seat }: LocalQuestion, { move }: Decision): boolean {
    return this.listener.play(seat, move);
  }

  failed(error: unknown): void {
    this.listener.failed(error);
  }

  freed(): void {
    this.listener.freed();
  }
}
