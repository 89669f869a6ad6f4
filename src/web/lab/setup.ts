// The Lab's form for one game. It is stored as it is typed, so numbers are still text here.
import { z } from 'zod';
import { parseBot, presetNames, usualBot } from '../../ai/bots.ts';
import { botSpecSchema, type BotSpec } from '../../ai/bot-spec.ts';
import { InputError, quote } from '../../engine/errors.ts';
import { resolveOptions, type Game } from '../../engine/index.ts';
import { isRecord, sameData } from '../../engine/json.ts';
import { fillStoredOptions } from '../../engine/options.ts';
import { hasMatchups, makePlan } from '../../lab/plan.ts';
import type { Order } from '../../lab/trust/jobs.ts';
import { phrase, t } from '../../ui/language/words.ts';
import { defineStore } from '../../ui/storage/store.ts';
import { guestOf } from '../lineup.ts';
import { firstVariations } from './variations.ts';

export const JOBS = ['simulate', 'sweep', 'tune', 'ladder'] as const;

export type JobKind = (typeof JOBS)[number];

/** A key that `changePlan` takes, and its values as `--vary` takes them. */
const variationSchema = z.object({ key: z.string(), values: z.string() });

const questionSchema = z.object({
  moves: z.string(),
  against: botSpecSchema.nullable(),
  count: z.boolean(),
  seconds: z.number().positive(),
});

/** The form of the Solve page. */
export type Question = z.infer<typeof questionSchema>;

const setupSchema = z.object({
  options: z.unknown(),
  bots: z.array(botSpecSchema).min(1),
  ladder: z.array(botSpecSchema).min(1),
  games: z.record(z.enum(JOBS), z.string()),
  seed: z.string(),
  matchups: z.boolean(),
  workers: z.int().min(1).max(64),
  axes: z.array(variationSchema).max(2),
  dimensions: z.array(variationSchema).max(4),
  /** With no metric, the Lab suggests one. */
  target: z.object({ metric: z.string().optional(), value: z.string() }),
  question: questionSchema.optional(),
});

export type Setup = z.infer<typeof setupSchema>;
export type Variation = z.infer<typeof variationSchema>;

const setups = defineStore({
  name: 'lab-setups',
  noun: phrase('Lab settings'),
  version: 1,
  schema: setupSchema.extend({
    /** `null` for the standard rules, which then follow the game when its defaults change. */
    options: z.record(z.string(), z.unknown()).nullable(),
    rulesVersion: z.int().min(1),
  }),
  merge: 'fields',
});

/** Stands for the bot that the Lab picks. Beside other bots, it is `learned`. */
export const STRONGEST: BotSpec = { name: 'strongest', kind: 'learned', settings: {} };

/** Small enough to answer in seconds. The seed is fixed, so that runs can be compared in pairs. */
export function firstSetup(game: Game): Setup {
  const options = resolveOptions(game);
  const bots = [guestOf(game.id) ? STRONGEST : parseBot(game, usualBot(game))];
  const ladder = [...new Set(['random', ...presetNames(game).slice(0, 2), usualBot(game)])];
  const { axis, dimension } = firstVariations(game, options);
  return {
    options,
    bots,
    ladder: ladder.map((name) => parseBot(game, name)),
    games: { simulate: '240', sweep: '96', tune: '720', ladder: '48' },
    seed: '1',
    matchups: true,
    workers: Math.max(1, Math.min(8, navigator.hardwareConcurrency)),
    axes: [axis],
    dimensions: [dimension],
    target: { value: '50%' },
  };
}

export async function loadSetup(game: Game): Promise<Setup> {
  const stored = await setups.get(game.id);
  if (!stored) return firstSetup(game);
  // A bot that was never tuned is whatever the game now means by its name.
  const refresh = (bot: BotSpec) =>
    presetNames(game).includes(bot.name) ? parseBot(game, bot.name) : bot;
  const { rulesVersion, ...setup } = stored;
  return {
    ...setup,
    options: setup.options
      ? fillStoredOptions(game, setup.options, rulesVersion, t('Lab settings')).options
      : resolveOptions(game),
    bots: setup.bots.map(refresh),
    ladder: setup.ladder.map(refresh),
  };
}

export function saveSetup(game: Game, setup: Setup): Promise<void> {
  const { options } = setup;
  const own = isRecord(options) && !sameData(options, resolveOptions(game)) ? options : null;
  return setups.put(game.id, { ...setup, options: own, rulesVersion: game.rulesVersion });
}

/** Throws an `InputError` that says what is wrong with the form. */
export function orderOf(game: Game, setup: Setup, kind: JobKind): Order {
  const { options } = setup;
  const count = setup.games[kind].trim();
  if (!/^(\d+|\d{1,3}([ ,]\d{3})+)$/.test(count)) {
    throw new InputError(
      t('The number of games must be a whole number, not {n}.', { n: quote(count) }),
    );
  }
  const seed = setup.seed.trim();
  if (seed === '') throw new InputError(t('The seed is empty. Any word or number will do.'));
  const bots = kind === 'ladder' ? setup.ladder : setup.bots;
  const varied = { sweep: setup.axes, tune: setup.dimensions, simulate: [], ladder: [] }[kind];
  const isOpen = bots.length === 1 && !varied.some(({ key }) => key.startsWith('bots.'));
  const plan = makePlan(game, {
    options,
    seed,
    games: Number(count.replace(/\D/g, '')),
    bots: bots.map((bot) => (bot.name === STRONGEST.name ? 'learned' : bot)),
    matchups: setup.matchups && hasMatchups(game, options),
  });
  return {
    game,
    plan,
    care: { chooses: isOpen && bots[0].name === STRONGEST.name, challenges: true },
  };
}
