import { z } from 'zod';
import type { Bot, OwnBot } from '../engine/bot.ts';
import { applyChanges, parseChanges, type Changes } from '../engine/changes.ts';
import { unknownName } from '../engine/errors.ts';
import { Fault } from '../engine/fault.ts';
import type { Game } from '../engine/game.ts';
import { sameData } from '../engine/json.ts';
import { publicOptions, resolveOptions } from '../engine/options.ts';
import { parseData } from '../engine/parse.ts';
import type { Rules } from '../engine/rules.ts';
import type { BotSpec } from './bot-spec.ts';
import { DEFAULT_EXPLORATION, DEFAULT_MEGABYTES, search } from './search/search.ts';
import { solverBot, suitsSolverBot } from './exact/solver-bot.ts';

export const explorationSchema = z.number().min(0).max(4).meta({
  description: 'How much the search tries moves that look worse.',
});

const noSettings = z.strictObject({});

const mctsSchema = z
  .strictObject({
    iterations: z.int().min(1).max(1e9).optional(),
    milliseconds: z.int().min(1).max(3_600_000).optional().meta({ unit: 'ms' }),
    exploration: explorationSchema.default(DEFAULT_EXPLORATION),
    megabytes: z.int().min(1).max(2000).default(DEFAULT_MEGABYTES).meta({ unit: 'MB' }),
  })
  .refine((settings) => settings.iterations ?? settings.milliseconds, {
    error: 'give iterations or milliseconds',
  });

/** Iterations of the presets of a game that brings no bots of its own. */
const STANDARD_PRESETS: Readonly<Record<string, number>> = {
  easy: 20,
  normal: 300,
  hard: 3000,
  master: 30_000,
};

/** The game's difficulties, weakest first. */
export function presetNames(game: Game): string[] {
  return Object.keys(game.bots?.presets ?? STANDARD_PRESETS);
}

/** The lab's default bot. Random playouts never solve a puzzle, so there it is the game's own. */
export function usualBot(game: Game): string {
  const { puzzle } = game.rules(resolveOptions(game), game.rulesVersion);
  const [weakest, next = weakest] = presetNames(game);
  return puzzle && game.bots ? next : 'mcts:100';
}

/** The bot that gives hints. */
export function adviserOf(game: Game, rules: Rules): string {
  if (!game.bots && suitsSolverBot(rules)) return 'solver';
  return presetNames(game).at(-1) ?? 'mcts:1000';
}

/** The schema of a bot's settings, for the tuning panel and `tune`. */
export function botSchema(game: Game, kind: BotSpec['kind']): z.ZodType {
  if (kind === 'game' && game.bots) return game.bots.settings;
  return kind === 'mcts' ? mctsSchema : noSettings;
}

/**
 * Reads `random`, `mcts:1000`, `mcts:250ms`, `solver` or a preset's name. Settings may follow, each after
 * a colon: `mcts:1000:exploration=1`.
 */
export function parseBot(game: Game, text: string): BotSpec {
  const name = text.trim();
  const [base, ...assignments] = name.split(/:(?=[^:]*=)/);
  const spec = namedBot(game, base);
  if (!spec) {
    const valid = ['random', 'mcts:<iterations>', 'mcts:<n>ms', 'solver', ...presetNames(game)];
    throw unknownName('bot', name, valid);
  }
  return changeBot(game, { name, ...spec }, parseChanges(assignments));
}

function namedBot(game: Game, name: string): Omit<BotSpec, 'name'> | undefined {
  if (game.bots && Object.hasOwn(game.bots.presets, name)) {
    return { kind: 'game', settings: game.bots.presets[name] };
  }
  if (name === 'random' || name === 'solver') return { kind: name, settings: {} };
  if (presetNames(game).includes(name)) return mctsBot({ iterations: STANDARD_PRESETS[name] });
  const budget = /^mcts:(\d+)(ms)?$/.exec(name);
  if (!budget) return undefined;
  return mctsBot({ [budget[2] ? 'milliseconds' : 'iterations']: Number(budget[1]) });
}

function mctsBot(budget: object): Omit<BotSpec, 'name'> {
  return { kind: 'mcts', settings: parseData(mctsSchema, budget, 'Bad bot setting') };
}

/** The same bot with some settings changed, by dotted path. */
export function changeBot(game: Game, spec: BotSpec, changes: Changes): BotSpec {
  const settings = applyChanges(botSchema(game, spec.kind), spec.settings, changes, 'bot setting');
  return { ...spec, settings };
}

/** Builds a bot for a match with these options. It never sees the game's `secretOptions`. */
export function createBot<State, Move, View, Options>(
  game: Game<State, Move, View, Options>,
  options: Options,
  bot: BotSpec | string,
  rulesVersion = game.rulesVersion,
): Bot<State, Move, View> {
  const { kind, settings } = typeof bot === 'string' ? parseBot(game, bot) : bot;
  if (kind === 'random') {
    return {
      decide: ({ moves }, rng) => ({ move: rng.pick(moves), iterations: 0, candidates: [] }),
    };
  }
  const known = game.secretOptions ? game.options.parse(publicOptions(game, options)) : options;
  const rules = game.rules(known, rulesVersion);
  if (kind === 'solver') return solverBot(rules);
  if (kind === 'game') {
    if (!game.bots) throw unknownName('bot', kind, presetNames(game));
    const own = parseData(game.bots.settings, settings, 'Bad bot setting');
    return completed(game.bots.create(own, rules, known), rules);
  }
  const budget = parseData(mctsSchema, settings, 'Bad bot setting');
  return {
    decide: (observation, rng, thinking) => search(rules, observation, budget, rng, thinking),
  };
}

function completed<State, Move, View>(
  bot: OwnBot<State, Move, View>,
  rules: Rules<State, Move, View>,
): Bot<State, Move, View> {
  return {
    decide(observation, rng, thinking) {
      const decision = bot.decide(observation, rng, thinking);
      const { move } = decision;
      const { moves } = observation;
      if (rules.isLegal || moves.includes(move) || moves.some((legal) => sameData(legal, move))) {
        return { iterations: 0, candidates: [], ...decision };
      }
      const chosen = JSON.stringify(move);
      throw new Fault('throws', `The bot's decide chose ${chosen}, which moves does not list`);
    },
  };
}
