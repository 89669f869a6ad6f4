import type { Bot } from '../../engine/bot.ts';
import { Rng } from '../../engine/rng.ts';
import type { Seat } from '../../engine/rules.ts';
import { Stepper } from '../../engine/stepper.ts';
import { cloneState } from '../../engine/turns.ts';
import { drawShare, middle, type Bounds, type Solved } from './answer.ts';
import { GraphSolution } from './open/by-graph.ts';
import { ByCfr } from './secret/by-cfr.ts';
import { alone } from './sides.ts';
import { WIDEST_ESTIMATE, type Task } from './task.ts';

const TRIAL = { most: 2000, fewest: 30 };

export interface Response extends Bounds {
  readonly value: number | null;
  /** Where the figure comes from play and not from a proof: how many games were played. */
  readonly games?: number;
}

/** The most that one seat can score, where the task's model has a bot in every other. */
export function bestResponse(task: Task, seat: Seat, bot: Bot): Response {
  const { model, budget } = task;
  const { rules } = model;
  const response = rules.hidden
    ? new ByCfr(task, undefined)
    : new GraphSolution(task, alone(rules, seat));
  const { low, high } = response.bounds;
  if (model.doubts.size === 0) {
    return { low, high, value: high - low <= WIDEST_ESTIMATE ? middle({ low, high }) : null };
  }
  // A response to sampled moves is fitted to their luck, so only new games can say what it wins.
  const scores: number[] = [];
  const rng = new Rng('against');
  while (high - low <= WIDEST_ESTIMATE && scores.length < TRIAL.most) {
    budget.stage = 'Playing the response against the bot';
    if (!budget.hasTime()) break;
    scores.push(playOnce(task, seat, response, bot, rng));
  }
  const games = scores.length;
  if (games < TRIAL.fewest) return { low: 0, high: 1, value: null };
  if (budget.limit === 'time') budget.limit = undefined;
  const value = scores.reduce((sum, score) => sum + score) / games;
  // One imagined loss and one win keep the bounds honest where every game went the same way.
  const squares = [...scores, 0, 1].reduce((sum, score) => sum + (score - value) ** 2, 0);
  const margin = (1.96 * Math.sqrt(squares)) / games;
  return { value, low: Math.max(0, value - margin), high: Math.min(1, value + margin), games };
}

function playOnce(
  { model, start }: Task,
  own: Seat,
  response: Pick<Solved, 'play'>,
  bot: Bot,
  rng: Rng,
): number {
  const { rules } = model;
  const first = start.draw ? start.draw() : start.results[rng.weighted(start.odds)];
  const stepper = new Stepper(rules, cloneState(rules, first), rng);
  for (;;) {
    const outcome = stepper.botOutcome;
    if (outcome) return outcome.scores[own];
    const seat = stepper.nextActor;
    const moves = stepper.moves(seat);
    const observation = stepper.observe(seat, moves);
    if (seat !== own) {
      stepper.step(
        seat,
        rules.unscored?.includes(seat) ? rng.pick(moves) : bot.decide(observation, rng).move,
      );
      continue;
    }
    const shares = response.play(observation);
    stepper.step(seat, shares ? drawShare(shares, rng) : rng.pick(moves));
  }
}
