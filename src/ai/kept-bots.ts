import type { Bot } from '../engine/bot.ts';
import type { Game } from '../engine/game.ts';
import { sameData } from '../engine/json.ts';
import type { Rules } from '../engine/rules.ts';
import type { BotSpec } from './bot-spec.ts';
import { createBot } from './create-bot.ts';

/** Which bot is wanted, and for whom. */
export interface Seating {
  /** Tells the seats of all matches apart. Without it, the bot is not kept. */
  readonly mind?: string;
  readonly options: unknown;
  readonly rulesVersion: number;
  readonly spec: BotSpec;
}

export interface KeptBot extends Bot {
  readonly notation: Rules['notation'];
}

/** Bots with their memories, for a thread that is asked for one move at a time. */
export class KeptBots {
  /** The one that was last asked is last. */
  private readonly kept = new Map<string, { game: Game; seating: Seating; bot: KeptBot }>();

  constructor(private readonly most: number) {}

  botFor(game: Game, seating: Seating): KeptBot {
    const { kept } = this;
    const { mind } = seating;
    if (mind === undefined) return withMemory(game, seating);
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

function withMemory(game: Game, { options, spec, rulesVersion }: Seating): KeptBot {
  const bot = createBot(game, options, spec, rulesVersion);
  const memory = {};
  let rules: Rules | undefined;
  return {
    decide: (seen, rng, thinking) => bot.decide(seen, rng, { ...thinking, memory }),
    // Only the server asks for it.
    get notation() {
      return (rules ??= game.rules(options, rulesVersion)).notation;
    },
  };
}
