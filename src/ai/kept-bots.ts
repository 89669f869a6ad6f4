import type { Bot } from '../engine/bot.ts';
import type { Game } from '../engine/game.ts';
import { sameData } from '../engine/json.ts';
import type { BotSpec } from './bot-spec.ts';
import { createBot } from './create-bot.ts';

/** Which bot is wanted, and for whom. */
export interface Seating {
  /** Tells the seats of all matches apart. */
  readonly mind: string;
  readonly options: unknown;
  readonly rulesVersion: number;
  readonly spec: BotSpec;
}

/** Bots with their memories, for a thread that is asked for one move at a time. */
export class KeptBots {
  /** The one that was last asked is last. */
  private readonly kept = new Map<string, { game: Game; seating: Seating; bot: Bot }>();

  constructor(private readonly most: number) {}

  botFor(game: Game, seating: Seating): Bot {
    const { kept } = this;
    const { mind } = seating;
    let entry = kept.get(mind);
    kept.delete(mind);
    if (entry?.game !== game || !sameData(entry.seating, seating)) {
      entry = { game, seating, bot: withMemory(game, seating) };
    }
    kept.set(mind, entry);
    for (const oldest of kept.keys()) if (kept.size > this.most) kept.delete(oldest);
    return entry.bot;
  }
}

function withMemory(game: Game, { options, spec, rulesVersion }: Seating): Bot {
  const bot = createBot(game, options, spec, rulesVersion);
  const memory = {};
  return { decide: (seen, rng, thinking) => bot.decide(seen, rng, { ...thinking, memory }) };
}
