// The bots that a game can be given besides the learned one, with what each costs.
import { ownPresets, parseBot } from '../../../ai/bots.ts';
import { suitsPuzzleBot } from '../../../ai/exact/puzzles/puzzle-bot.ts';
import { type Strategy } from '../../../ai/learn/strategy.ts';
import { InputError, RulesError } from '../../../engine/errors.ts';
import type { Contender, Studio } from '../studio.ts';
import type { Solution } from '../table/solve.ts';

/** States that the solver may list, at the usual budget. */
export const STATES = 200_000;

const SEARCHES = [3000, 1000, 300, 100, 30, 10];
const MOST_OWN = 3;
const SLOW = { milliseconds: 200, times: 20 };

/** Search is this much cheaper than it is reckoned, with plain rules and with `fast` ones. */
const SEARCH_COST = { plain: 0.6, fast: 0.12 };

const searchCost = ({ rules, slowness }: Studio) =>
  // The kit's samples and views cost far more than its moves.
  slowness ** 4 *
  (rules.fast?.playout || rules.fast?.randomMove ? SEARCH_COST.fast : SEARCH_COST.plain);

/** The largest guided and plain searches within a cost. */
export function searchBots(studio: Studio, { pace }: Strategy, most: number): Contender[] {
  const { costs, game, slowness } = studio;
  if (suitsPuzzleBot(studio.rules)) return [];
  const plain = (size: number) => costs.ofSearch(size) * searchCost(studio);
  const kinds = [
    ['learned', (size: number) => plain(size) + costs.ofGuidedSearch(size, pace) * slowness ** 2],
    ['mcts', plain],
  ] as const;
  return kinds.flatMap(([kind, costOf]) => {
    const size = SEARCHES.find((one) => costOf(one) <= most);
    if (size === undefined) return [];
    const name = `${kind}:${size}`;
    return {
      title: `the search ${name}`,
      style: { bot: parseBot(game, name) },
      cost: costOf(size),
    };
  });
}

export function solverBot(
  studio: Studio,
  solution: Solution | undefined,
  cost: number,
): Contender[] {
  const isPuzzle = suitsPuzzleBot(studio.rules);
  if (!solution && !isPuzzle) return [];
  const style = { bot: parseBot(studio.game, 'solver') };
  // A puzzle's bot solves each game anew.
  const states = solution?.states ?? STATES;
  return [{ title: 'the solver', style, cost: cost + (isPuzzle ? 5000 * states : 0) }];
}

/** The last of the game's own bots that are affordable. They are meant to be listed weakest first. */
export async function ownBots(studio: Studio, most: number): Promise<Contender[]> {
  const { room, costs, game } = studio;
  const iteration = (costs.ofIterations(1) - costs.ofIterations(0)) * searchCost(studio);
  const found: Contender[] = [];
  for (const name of ownPresets(game)) {
    const bot = parseBot(game, name);
    try {
      const lesson = { kind: 'audition', mostIterations: most / iteration } as const;
      const hear = async () =>
        (await room.take(lesson, { bots: [bot] })) ?? { milliseconds: 0, iterations: 0 };
      const { iterations = 0, milliseconds } = await hear();
      if (iterations * iteration > most) break;
      const reckoned = 4 * studio.leastCost + iterations * iteration;
      // Only the clock can tell the cost of a bot that thinks in a way of its own. Code starts slowly, so it is heard twice.
      const isSlow = (time: number) => time > SLOW.milliseconds + (SLOW.times * reckoned) / 1e6;
      const time = isSlow(milliseconds) ? Math.min(milliseconds, (await hear()).milliseconds) : 0;
      const cost = isSlow(time) ? time * 1e6 : reckoned;
      if (isSlow(time) && cost > most) break;
      studio.purse.wasTimed ||= isSlow(time);
      found.push({ title: `the bot ${name}`, style: { bot }, cost });
    } catch (error) {
      if (!(error instanceof RulesError || error instanceof InputError)) throw error;
      room.control.note?.(`The bot ${name} could not play: ${error.message}`);
    }
  }
  return found.slice(-MOST_OWN);
}
