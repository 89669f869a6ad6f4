import type { BotSpec } from '../../ai/bot-spec.ts';
import { isLearnable, ownPresets, parseBot } from '../../ai/bots.ts';
import { suitsPuzzleBot } from '../../ai/exact/puzzles/puzzle-bot.ts';
import { learnedFrom } from '../../ai/learn/learned-bot.ts';
import { formatStrategy, type Strategy } from '../../ai/learn/strategy.ts';
import { InputError, RulesError } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import type { Rules } from '../../engine/rules.ts';
import type { KeepingControl } from '../control.ts';
import { Classroom } from '../learning/classroom.ts';
import { subjectOf, teach, USUAL_SEED } from '../learning/train.ts';
import { lookUp } from '../learning/with-strategy.ts';
import type { Plan } from '../plan.ts';
import { Costs } from './costs.ts';

/** In rough nanoseconds: the most that one game of a cheap bot costs. */
export const CHEAP_GAME = 0.3e9;
/** A bot that searches in its own way reports no iterations, so only the clock can tell that it is dear. */
const LONGEST_AUDITION_MS = 5000;
export const SEARCH_SIZES = [1000, 300, 100, 30];
const MOST_OWN = 4;
/** Quick learning needs at least a few hundred games, and so games that are no dearer than this. */
const DEAREST_RANDOM_GAME = 8e6;

export interface Challenger {
  readonly bot: BotSpec;
  /** What a sentence calls it. */
  readonly title: string;
  readonly cost: number;
}

/** The bots that are cheap enough to try against a plan's. */
export class Challengers {
  private readonly auditions = new Map<string, number>();
  private readonly strategy: Strategy | undefined;

  private constructor(
    readonly room: Classroom,
    private readonly plan: Plan,
    private readonly rules: Rules,
    private readonly costs: Costs,
    private readonly control: KeepingControl,
  ) {
    this.strategy = plan.strategy === undefined ? undefined : learnedFrom(plan.strategy).strategy;
  }

  static async of(game: Game, plan: Plan, control: KeepingControl): Promise<Challengers> {
    const room = new Classroom(game, plan, control);
    const rules = game.rules(plan.options, plan.rulesVersion);
    return new Challengers(room, plan, rules, new Costs(rules, await room.randomGames()), control);
  }

  async costOf(bot: BotSpec): Promise<number> {
    if (bot.kind !== 'game' && bot.kind !== 'solver') return this.costs.ofBot(bot, this.strategy);
    return this.auditions.get(bot.name) ?? this.audition(bot, 30 * CHEAP_GAME);
  }

  /** The likeliest to win come first, and nothing is learned unless those fail. */
  async *against(bot: BotSpec): AsyncGenerator<Challenger> {
    const { room, plan, costs, rules } = this;
    const isNew = (name: string) => plan.bots.every((one) => one.name !== name);
    const own = ownPresets(room.game);
    const affordable: Challenger[] = [];
    for (const name of [...own, ...(suitsPuzzleBot(rules) && own.length === 0 ? ['solver'] : [])]) {
      if (!isNew(name)) continue;
      const rival = parseBot(room.game, name);
      const cost = await this.audition(rival, CHEAP_GAME);
      // Bots are meant to be listed weakest first. That is believed of those that search, but not of scripts.
      if (cost > CHEAP_GAME && cost < Infinity) break;
      const isWeaker = cost > costs.ofIterations(0) && own.indexOf(name) < own.indexOf(bot.name);
      if (cost <= CHEAP_GAME && !isWeaker)
        affordable.unshift({ bot: rival, title: `The bot ${name}`, cost });
    }
    yield* affordable.slice(0, MOST_OWN);
    if (rules.puzzle || !isLearnable(rules)) return;
    if (isNew('learned')) yield* await this.learned();
    const size = SEARCH_SIZES.find(
      (iterations) =>
        costs.ofSearch(iterations) * (this.strategy?.pace.slowness ?? 1) <= CHEAP_GAME,
    );
    const isOutsearched =
      bot.kind !== 'mcts' ||
      bot.name === 'easy' ||
      (size && 3 * (await this.costOf(bot)) <= costs.ofSearch(size));
    if (size && isOutsearched && isNew(`mcts:${size}`)) {
      yield {
        bot: parseBot(room.game, `mcts:${size}`),
        title: `The bot mcts:${size}`,
        cost: costs.ofSearch(size),
      };
    }
  }

  /** Tells of a challenger that met a fault in the rules, or in itself. Other errors are thrown on. */
  passOver(name: string, error: unknown): undefined {
    if (!(error instanceof RulesError || error instanceof InputError)) throw error;
    this.control.note?.(`The challenger ${name} could not play: ${error.message}`);
    return undefined;
  }

  private async learned(): Promise<Challenger[]> {
    const { room, plan, control, costs } = this;
    let { strategy } = this;
    let title = 'The bot learned';
    if (!strategy) {
      if (costs.ofSearch(0) > 10 * DEAREST_RANDOM_GAME) return [];
      const subject = await subjectOf(room.game, plan, control);
      strategy = (await lookUp(subject, control)).fresh;
      if (!strategy) title = 'A strategy learned in a few seconds';
      strategy ??= await teach(subject, { effort: 'quick', seed: USUAL_SEED }).catch(
        (error: unknown) => this.passOver('learned', error),
      );
    }
    if (!strategy) return [];
    const bot = { ...parseBot(room.game, 'learned'), strategy: formatStrategy(strategy) };
    return [{ bot, title, cost: costs.ofBot(bot, strategy) }];
  }

  /** What a game costs with this bot. It stops counting once that is above `most`. */
  private async audition(bot: BotSpec, most: number): Promise<number> {
    const { room, costs } = this;
    const mostIterations = most / (costs.ofIterations(1) - costs.ofIterations(0));
    const heard = await room
      .take({ kind: 'audition', mostIterations }, { bots: [bot] })
      .catch((error: unknown) => this.passOver(bot.name, error));
    if (!heard || heard.milliseconds > LONGEST_AUDITION_MS * (most / CHEAP_GAME)) return Infinity;
    const cost = costs.ofIterations(heard.iterations ?? 0);
    this.auditions.set(bot.name, cost);
    return cost;
  }
}
