// The bots that a game can be given: their names and settings.
import { z } from 'zod';
import { applyChanges, parseChanges, type Changes } from '../engine/changes.ts';
import { unknownName } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { isRecord } from '../engine/json.ts';
import { resolveOptions } from '../engine/options.ts';
import { parseData } from '../engine/parse.ts';
import type { Rules } from '../engine/rules.ts';
import type { BotSpec } from './bot-spec.ts';
import { suitsPuzzleBot } from './exact/puzzles/puzzle-bot.ts';
import { DEFAULT_EXPLORATION, DEFAULT_MEGABYTES } from './search/search.ts';

export const explorationSchema = z.number().min(0).max(4).meta({
  description: 'How much the search tries moves that look worse.',
});

const noSettings = z.strictObject({});

const searchSettings = {
  iterations: z.int().min(1).max(1e9).optional(),
  milliseconds: z.int().min(1).max(3_600_000).optional().meta({ unit: 'ms' }),
  exploration: explorationSchema.default(DEFAULT_EXPLORATION),
  megabytes: z.int().min(1).max(2000).default(DEFAULT_MEGABYTES).meta({ unit: 'MB' }),
  remember: z.boolean().optional().meta({
    description: 'Keep the tree from move to move, and share positions that are reached twice.',
  }),
};

export const mctsSchema = z
  .strictObject({
    ...searchSettings,
    learned: z.enum(['beginner', 'guide']).optional().meta({
      description: 'What it does with a learned strategy: play it loosely, or search by it.',
    }),
  })
  .refine((settings) => settings.iterations ?? settings.milliseconds, {
    error: 'give iterations or milliseconds',
  });

/** With neither iterations nor milliseconds, it doesn't search. */
export const learnedSchema = z.strictObject(searchSettings);

/** The difficulties that every game has, unless its own bots take their names. */
const STANDARD_PRESETS: Readonly<Record<string, z.input<typeof mctsSchema>>> = {
  easy: { iterations: 20, learned: 'beginner' },
  normal: { iterations: 300, learned: 'guide' },
  hard: { iterations: 3000, learned: 'guide', remember: true },
  master: { iterations: 30_000, learned: 'guide', remember: true },
};

/** The names of the game's own bots, weakest first. */
export function ownPresets(game: Game): string[] {
  return Object.keys(game.bots?.presets ?? {});
}

/** The four difficulties and the game's own bots. If it has all four itself, its order stands. */
export function presetNames(game: Game): string[] {
  const [standard, own] = [Object.keys(STANDARD_PRESETS), ownPresets(game)];
  return standard.every((name) => own.includes(name)) ? own : [...new Set([...standard, ...own])];
}

/** Whether the game can be learned at all. A real-time one can't. */
export function isLearnable(rules: Rules): boolean {
  return rules.tickRate === undefined;
}

/** Whether the game has a difficulty that a learned strategy would improve. A puzzle has a solver. */
export function hasLearningPresets(game: Game, rules: Rules): boolean {
  const own = ownPresets(game);
  const hasStandard = Object.keys(STANDARD_PRESETS).some((name) => !own.includes(name));
  return hasStandard && isLearnable(rules) && !rules.puzzle;
}

/** Whether the bot plays by a learned strategy when it is given one. */
export function usesLearning({ kind, settings }: BotSpec): boolean {
  return kind === 'learned' || (kind === 'mcts' && isRecord(settings) && Boolean(settings.learned));
}

/** Whether copies of a bot on several cores can outdo one. A solver or a planner gains nothing. */
export function gainsByCores({ kind }: BotSpec, rules: Rules): boolean {
  const isPlanned = rules.puzzle !== undefined || rules.tickRate !== undefined;
  return kind === 'mcts' || kind === 'learned' || (kind === 'game' && !isPlanned);
}

/** `master` searches on every core that is free, and so does a bot that has only a time. */
export function usesEveryCore(spec: BotSpec, rules: Rules): boolean {
  const { name, kind, settings } = spec;
  const isTimed =
    kind !== 'game' && isRecord(settings) && settings.milliseconds && !settings.iterations;
  return (name.split(':')[0] === 'master' || Boolean(isTimed)) && gainsByCores(spec, rules);
}

/** The lab's bot where none is learned. Random playouts never solve a puzzle, so there it is another. */
export function usualBot(game: Game): string {
  const rules = game.rules(resolveOptions(game), game.rulesVersion);
  const [weakest, next = weakest] = ownPresets(game);
  if (rules.puzzle && game.bots) return next;
  return suitsPuzzleBot(rules) ? 'solver' : 'mcts:100';
}

/** The bot that gives hints. */
export function adviserOf(game: Game, rules: Rules): string {
  if (!game.bots && suitsPuzzleBot(rules)) return 'solver';
  return ownPresets(game).at(-1) ?? 'master';
}

/** The schema of a bot's settings, for the tuning panel and `tune`. */
export function botSchema(game: Game, kind: BotSpec['kind']): z.ZodType {
  if (kind === 'game' && game.bots) return game.bots.settings;
  if (kind === 'learned') return learnedSchema;
  return kind === 'mcts' ? mctsSchema : noSettings;
}

/**
 * Reads `random`, `mcts:1000`, `mcts:250ms`, `learned`, `learned:300`, `solver` or a preset's name.
 * Settings may follow, each after a colon: `mcts:1000:exploration=1`.
 */
export function parseBot(game: Game, text: string): BotSpec {
  const name = text.trim();
  const [base, ...assignments] = name.split(/:(?=[^:]*=)/);
  const spec = namedBot(game, base);
  if (!spec) {
    const valid = ['random', 'mcts:<iterations>', 'mcts:<n>ms', 'solver', ...presetNames(game)];
    throw unknownName('bot', name, [...valid, 'learned', 'learned:<iterations>']);
  }
  return changeBot(game, { name, ...spec }, parseChanges(assignments));
}

function namedBot(game: Game, name: string): Omit<BotSpec, 'name'> | undefined {
  if (game.bots && Object.hasOwn(game.bots.presets, name)) {
    return { kind: 'game', settings: game.bots.presets[name] };
  }
  if (name === 'random' || name === 'solver') return { kind: name, settings: {} };
  if (Object.hasOwn(STANDARD_PRESETS, name))
    return { kind: 'mcts', settings: STANDARD_PRESETS[name] };
  if (name === 'learned') return { kind: 'learned', settings: {} };
  const [, kind, count, unit] = /^(mcts|learned):(\d+)(ms)?$/.exec(name) ?? [];
  if (kind !== 'mcts' && kind !== 'learned') return undefined;
  const budget = { [unit ? 'milliseconds' : 'iterations']: Number(count) };
  return { kind, settings: parseData(botSchema(game, kind), budget, 'Bad bot setting') };
}

/** The same bot with some settings changed, by dotted path. */
export function changeBot(game: Game, spec: BotSpec, changes: Changes): BotSpec {
  const settings = applyChanges(botSchema(game, spec.kind), spec.settings, changes, 'bot setting');
  return { ...spec, settings };
}
