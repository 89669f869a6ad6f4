import type { BotSpec } from '../../ai/bot-spec.ts';
import { isLearnable, parseBot } from '../../ai/bots.ts';
import { knownOptions } from '../../ai/create-bot.ts';
import { formatStrategy, type Strategy, type Trial } from '../../ai/learn/strategy.ts';
import { digestText } from '../../engine/digest.ts';
import { InputError } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { Match } from '../../engine/match.ts';
import { conditionsOf } from '../conditions.ts';
import type { Control, KeepingControl } from '../control.ts';
import { makePlan, type Plan } from '../plan.ts';
import { Costs } from '../trust/costs.ts';
import { Classroom } from './classroom.ts';
import { examine } from './examine.ts';
import { learn, type Syllabus } from './learn.ts';
import { learnedOptions } from './lessons.ts';

export interface TrainSettings {
  readonly options?: unknown;
  /** A budget in games of self-play. The default is about a minute and a half of one core. */
  readonly games?: number;
  readonly seed?: string;
  /** Whether to learn every pairing of the game's sides. */
  readonly matchups?: boolean;
  /** The URL of the game's module, if workers can't load it by its id. */
  readonly location?: string;
}

export interface Training {
  readonly game: string;
  /** The rules that were changed, or `standard`. */
  readonly rules?: string;
  /** How many games of self-play it learned from. */
  readonly games: number;
  /** False if it was stopped early. */
  readonly complete: boolean;
  /** The strategy in words, or why it has none. */
  readonly account: string;
  /** How it scores against random play, and against plain search. */
  readonly trials: readonly Trial[];
  /** The bot `learned`, for `createBot` and `makePlan`. Its `strategy` is the text of a strategy file. */
  readonly bot: BotSpec;
}

export const USUAL_SEED = 'learn';

/** Learns a game by self-play. With a budget in games, the result depends on nothing but the settings. */
export async function train(
  game: Game,
  settings: TrainSettings = {},
  control: Control = {},
): Promise<Training> {
  const { games, seed = USUAL_SEED } = settings;
  const plan = makePlan(game, { ...settings, seed, games: games ?? 1, bots: ['random'] });
  const subject = await subjectOf(game, plan, control);
  const strategy = await teach(subject, { effort: 'full', seed, games });
  if (!strategy) throw new InputError('Stopped before anything was learned.');
  return { ...trainingOf(game, strategy), rules: conditionsOf(game, plan).rules };
}

export function trainingOf(game: Game, strategy: Strategy): Training {
  const { games, complete, account, trials } = strategy;
  const bot = { ...parseBot(game, 'learned'), strategy: formatStrategy(strategy) };
  return { game: game.id, games, complete, account, trials, bot };
}

/** A game under certain rules and options, as something to learn. */
export interface Subject {
  readonly room: Classroom;
  readonly costs: Costs;
  readonly rules: string;
  readonly options: string;
}

export function optionsKey(game: Game, plan: Plan): string {
  return digestText([plan.rulesVersion, learnedOptions(game, plan)]);
}

/** Rules are known by their code, and by a few random games, which also show what they read from files. */
export async function subjectOf(game: Game, plan: Plan, control: KeepingControl): Promise<Subject> {
  const options = knownOptions(game, plan.options);
  const match = new Match(game, {
    options,
    rulesVersion: plan.rulesVersion,
    seed: USUAL_SEED,
  });
  if (!isLearnable(match.rules)) {
    throw new InputError(
      `${game.title} is played in real time. Only turn-based games can be learned.`,
    );
  }
  const room = new Classroom(game, { ...plan, options }, control);
  const [records, code = ''] = await Promise.all([room.randomGames(), control.shelf?.code()]);
  const rules = digestText([code, records, match.view(0)]);
  return { room, costs: new Costs(match.rules, records), rules, options: optionsKey(game, plan) };
}

/** Learns the subject, and tests the result unless it is only wanted in passing. */
export async function teach(subject: Subject, syllabus: Syllabus): Promise<Strategy | undefined> {
  const { room, rules, options } = subject;
  const course = await learn(room, syllabus);
  if (!course) return undefined;
  const { games, pace, result: model } = course;
  const draft: Strategy = {
    ...{ game: room.game.id, rules, options, games, complete: !room.isStopped },
    ...{
      account: 'It has not been put into words.',
      trials: [],
      guides: true,
      beginner: 0.5,
      pace,
      model,
    },
  };
  const isInPassing = syllabus.effort === 'glance' || syllabus.effort === 'quick';
  return isInPassing ? draft : examine(subject.room, subject.costs, draft);
}
