import type { z } from 'zod';
import type { Bot, OwnBot } from '../engine/bot.ts';
import { InputError, unknownName } from '../engine/errors.ts';
import { Fault } from '../engine/fault.ts';
import type { Game } from '../engine/game.ts';
import { sameData } from '../engine/json.ts';
import { publicOptions } from '../engine/options.ts';
import { parseData } from '../engine/parse.ts';
import type { Rules } from '../engine/rules.ts';
import type { BotSpec } from './bot-spec.ts';
import { learnedSchema, mctsSchema, parseBot, presetNames } from './bots.ts';
import { solverBot, type AnswerShelf } from './exact/solver-bot.ts';
import { guideOf, learnedFrom, policyBot, type Learned } from './learn/learned-bot.ts';
import { viewToRead } from './learn/reading.ts';
import { search, type SearchSettings } from './search/search.ts';

/** A guided iteration costs about this many plain ones, so a difficulty makes that many fewer. */
const GUIDED_COST = 10;

/** A beginner misjudges what is close, but doesn't make a move that is plainly senseless. */
const BEGINNERS_FLOOR = 0.05;

/** Builds a bot for a match with these options. It never sees the game's `secretOptions`. */
export function createBot<State, Move, View, Options>(
  game: Game<State, Move, View, Options>,
  options: Options,
  bot: BotSpec | string,
  rulesVersion = game.rulesVersion,
): Bot<State, Move, View> {
  const { name, kind, settings, strategy } = typeof bot === 'string' ? parseBot(game, bot) : bot;
  if (kind === 'random') {
    return {
      decide: ({ moves }, rng) => ({ move: rng.pick(moves), iterations: 0, candidates: [] }),
    };
  }
  const known = knownOptions(game, options);
  const rules = game.rules(known, rulesVersion);
  if (kind === 'solver') return solverBot(rules, shelfFor(game, known, rulesVersion));
  if (kind === 'game') {
    if (!game.bots) throw unknownName('bot', kind, presetNames(game));
    const own = parseData(game.bots.settings, settings, 'Bad bot setting');
    return completed(game.bots.create(own, rules, known), rules);
  }
  const learned = strategy === undefined ? undefined : learnedFrom(strategy);
  if (kind === 'mcts')
    return presetBot(rules, parseData(mctsSchema, settings, 'Bad bot setting'), learned);
  if (!learned) {
    throw new InputError(
      `The bot ${name} has no strategy. Take the bot that train gives, from playbench/lab.`,
    );
  }
  const budget = parseData(learnedSchema, settings, 'Bad bot setting');
  if (!(budget.iterations ?? budget.milliseconds)) return policyBot(learned.policy, rules);
  const { remember = true } = budget;
  return searchBot(rules, { ...budget, remember, guide: guideOf(learned.policy, rules) });
}

let lastSolved: { game: Game; setting: unknown; shelf: AnswerShelf } | undefined;

/** Each match makes its bots anew, so the answer to the latest rules is kept for the next. */
function shelfFor(game: Game, options: unknown, rulesVersion: number): AnswerShelf {
  const setting = [options, rulesVersion];
  if (lastSolved?.game !== game || !sameData(lastSolved.setting, setting)) {
    lastSolved = { game, setting, shelf: {} };
  }
  return lastSolved.shelf;
}

/** The options as a bot may know them: with the defaults in place of the secret ones. */
export function knownOptions<Options>(
  game: Game<unknown, unknown, unknown, Options>,
  options: Options,
): Options {
  return game.secretOptions ? game.options.parse(publicOptions(game, options)) : options;
}

function searchBot<State, Move, View>(
  rules: Rules<State, Move, View>,
  settings: SearchSettings,
): Bot<State, Move, View> {
  return {
    decide: (observation, rng, thinking) => search(rules, observation, settings, rng, thinking),
  };
}

/** Plain search, or for a difficulty what was learned, wherever that is sound and fits the view. */
function presetBot<State, Move, View>(
  rules: Rules<State, Move, View>,
  settings: z.infer<typeof mctsSchema>,
  learned: Learned | undefined,
): Bot<State, Move, View> {
  const plain = searchBot(rules, settings);
  if (!settings.learned || !learned?.strategy.guides) return plain;
  const { policy, strategy } = learned;
  const iterations = settings.iterations && Math.ceil(settings.iterations / GUIDED_COST);
  const taught: Bot<State, Move, View> =
    settings.learned === 'beginner'
      ? policyBot(policy, rules, { sharpness: strategy.beginner, floor: BEGINNERS_FLOOR })
      : searchBot(rules, { ...settings, iterations, guide: guideOf(policy, rules) });
  return {
    decide(observation, rng, thinking) {
      const fits = policy.encoder.fits(viewToRead(rules, observation.view), observation.seat);
      return (fits ? taught : plain).decide(observation, rng, thinking);
    },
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
