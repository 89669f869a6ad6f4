import { z } from 'zod';
import { changeBot, parseBot } from '../ai/bots.ts';
import { botSpecSchema, type BotSpec } from '../ai/bot-spec.ts';
import { applyChanges, type Changes } from '../engine/changes.ts';
import { InputError } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { isRecord } from '../engine/json.ts';
import { Match } from '../engine/match.ts';
import { sidesOf } from '../engine/options.ts';
import { randomSeed } from '../engine/rng.ts';

export const MAX_GAMES = 100_000_000;

/** All that decides a run's games, as plain data. */
export const planSchema = z.object({
  /** What a worker loads: a built-in id, or the URL of a rules module. */
  game: z.string(),
  rulesVersion: z.int().min(1),
  options: z.unknown(),
  bots: z.array(botSpecSchema).min(1),
  games: z.int().min(1).max(MAX_GAMES),
  seed: z.string(),
  /** Every game starts after these moves. */
  moves: z.array(z.string()),
  /** Whether the games cycle through every pairing of the game's sides, in both seat orders. */
  matchups: z.boolean(),
  /** The text of the strategy file that its bots share, once the game has been learned. */
  strategy: z.string().optional(),
});

export type Plan = z.infer<typeof planSchema>;

export interface PlanSettings {
  readonly games: number;
  readonly bots: readonly (BotSpec | string)[];
  readonly options?: unknown;
  readonly seed?: string;
  readonly moves?: readonly string[];
  readonly matchups?: boolean;
  /** The URL of the game's module, if workers can't load it by its id. */
  readonly location?: string;
}

/** Checks the settings, and fills in what they leave out. */
export function makePlan(game: Game, settings: PlanSettings): Plan {
  const { games, moves = [], matchups = false, seed = randomSeed() } = settings;
  if (!Number.isInteger(games) || games < 1 || games > MAX_GAMES) {
    throw new InputError(`The number of games must be a whole number from 1 to ${MAX_GAMES}.`);
  }
  if (settings.bots.length === 0) throw new InputError('Name at least one bot.');
  const bots = settings.bots.map((bot) => (typeof bot === 'string' ? parseBot(game, bot) : bot));
  const match = new Match(game, { options: settings.options, seed: seedOfGame(seed, 0) });
  match.playTurns(moves, 'Opening moves');
  if (matchups && !hasMatchups(game, match.options)) {
    throw new InputError(
      `Matchups need one or two seats and sides, such as decks, to choose from.`,
    );
  }
  const { options, rulesVersion } = match;
  const location = settings.location ?? game.id;
  return { game: location, rulesVersion, options, bots, games, seed, moves: [...moves], matchups };
}

/** Whether there are one or two seats, and a choice of sides for each. */
export function hasMatchups(
  game: Game,
  options: unknown,
  rulesVersion = game.rulesVersion,
): boolean {
  if ((game.sides?.choices(options).length ?? 0) < 2) return false;
  const { seats } = game.rules(options, rulesVersion);
  return seats <= 2 && sidesOf(game, options).length >= seats;
}

export function seedOfGame(runSeed: string, index: number): string {
  return `${runSeed}/${index}`;
}

const BOT_PATH = /^bots\.(\d+)\.(.+)$/;

/** A plan with changes made: `bots.0.iterations` is a setting of the first bot, the rest options. */
export function changePlan(game: Game, plan: Plan, changes: Changes): Plan {
  const bots = [...plan.bots];
  const optionChanges: [string, unknown][] = [];
  for (const [path, value] of Object.entries(changes)) {
    const parts = BOT_PATH.exec(path);
    if (!parts) {
      optionChanges.push([path, value]);
      continue;
    }
    const index = Number(parts[1]);
    if (index >= bots.length) {
      throw new InputError(`${path}: bots count from 0, and there are ${bots.length}.`);
    }
    bots[index] = changeBot(game, bots[index], { [parts[2]]: value });
  }
  const options = applyChanges(
    game.options,
    plan.options,
    Object.fromEntries(optionChanges),
    'option',
  );
  const matchups = plan.matchups && hasMatchups(game, options, plan.rulesVersion);
  return { ...plan, options, bots, matchups };
}

/** The value that a plan has at a path that `changePlan` takes. */
export function valueInPlan(plan: Plan, path: string): unknown {
  const parts = BOT_PATH.exec(path);
  const root = parts ? plan.bots.at(Number(parts[1]))?.settings : plan.options;
  const step = (holder: unknown, key: string): unknown =>
    typeof holder === 'object' && holder !== null ? Reflect.get(holder, key) : undefined;
  return (parts?.[2] ?? path).split('.').reduce(step, root);
}

/** The options that a plan's games cycle through: one set, or one for each matchup. */
export function optionSets(game: Game, plan: Plan): unknown[] {
  const { options } = plan;
  if (!plan.matchups || !game.sides || !isRecord(options)) return [options];
  const choices = game.sides.choices(options);
  const pairings = choices.flatMap((first, index) =>
    choices.slice(index + 1).flatMap((second) => [
      [first, second],
      [second, first],
    ]),
  );
  const solo = game.rules(options, plan.rulesVersion).seats === 1;
  const lineUps = solo ? choices.map((side) => [side]) : pairings;
  const key = game.sides.option;
  return lineUps.map((sides) => game.options.parse({ ...options, [key]: sides }));
}

/** Bots rotate seats from game to game, and go once round before the matchup changes. */
export function optionSetOfGame(plan: Plan, index: number, sets: number): number {
  return Math.floor(index / plan.bots.length) % sets;
}

/** Which of the plan's bots sits in the scored seat at this place. */
export function botOfSeat(plan: Plan, index: number, place: number): number {
  return (place + index) % plan.bots.length;
}
