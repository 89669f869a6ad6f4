import { parseBot } from '../../ai/bots.ts';
import { formatStrategy, type Strategy } from '../../ai/learn/strategy.ts';
import type { Costs } from '../trust/costs.ts';
import { Duel } from '../trust/duel.ts';
import type { Classroom } from './classroom.ts';

/** In rough nanoseconds: what each trial may cost. */
const ALLOWANCE = { cheap: 1e9, search: 6e9 };
const GAMES = { least: 12, most: 400 };
const SEARCHES = [100, 30, 10];
/** A beginner has the first sharpness that leaves it at most so far from random play towards `learned`. */
const BEGINNER = { sharpnesses: [0.6, 0.4, 0.28, 0.2, 0.14, 0.1], share: 0.45 };
/** Below this much of an even share against plain search, a strategy would only mislead a search. */
const GUIDING_SHARE = 0.5;

/** Puts a strategy into words, tries it against random play and plain search, and sets its beginner. */
export async function examine(room: Classroom, costs: Costs, draft: Strategy): Promise<Strategy> {
  const report = (share: number) => room.control.preparing?.('Testing what was learned', share);
  const selfPlay = draft.pace.work * draft.pace.slowness;
  const trial = async (strategy: Strategy, bot: string, against: string, games: number) => {
    const duel = new Duel(
      room,
      [bot, against].map((name) => parseBot(room.game, name)),
      {
        seed: 'trial',
        strategy: formatStrategy(strategy),
      },
    );
    await duel.playUpTo(Math.max(GAMES.least, Math.min(GAMES.most, Math.floor(games))));
    return duel.trial;
  };

  report(0);
  const words = await room.take({ kind: 'account', model: draft.model }, { seed: 'account' });
  const trials = [await trial(draft, 'learned', 'random', ALLOWANCE.cheap / selfPlay)];
  report(0.2);
  const costOf = (iterations: number) =>
    selfPlay + (costs.ofSearch(iterations) * draft.pace.slowness) / 2;
  const iterations = SEARCHES.find((count) => costOf(count) * GAMES.least <= 3 * ALLOWANCE.search);
  if (iterations) {
    trials.push(
      await trial(draft, 'learned', `mcts:${iterations}`, ALLOWANCE.search / costOf(iterations)),
    );
  }
  report(0.8);
  const last = trials[trials.length - 1];
  const guides = last.score > (iterations ? GUIDING_SHARE : 1) * last.even;
  let { beginner } = draft;
  const { score: least } = await trial(draft, 'random', 'learned', ALLOWANCE.cheap / selfPlay);
  for (beginner of guides ? BEGINNER.sharpnesses : []) {
    const { score, even } = await trial(
      { ...draft, beginner },
      'easy',
      'learned',
      ALLOWANCE.cheap / selfPlay,
    );
    if (score - least < BEGINNER.share * (even - least)) break;
  }
  report(1);
  const account = words?.account ?? draft.account;
  const played = trials.filter(({ games }) => games > 0);
  return { ...draft, complete: !room.isStopped, account, trials: played, guides, beginner };
}
