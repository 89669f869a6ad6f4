import { parseBot } from '../ai/bots.ts';
import { KeptBots } from '../ai/kept-bots.ts';
import type { Decision, Observation } from '../engine/bot.ts';
import { InputError, messageOf, RulesError } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { Match } from '../engine/match.ts';
import { parseData } from '../engine/parse.ts';
import { randomSeed, Rng } from '../engine/rng.ts';
import { Overrun, withinSeconds } from './time-limit.ts';

interface TaskBase {
  readonly game: string;
  readonly options: Readonly<Record<string, unknown>>;
  readonly seconds: number;
}

/** One decision of a bot. It holds neither the seed nor secret options. */
export interface ThinkTask extends TaskBase {
  readonly kind: 'think';
  readonly bot: string;
  readonly rulesVersion: number;
  readonly observation: Observation;
  /** The text of a strategy file, for a difficulty to play by. */
  readonly strategy?: string;
  /** Stands for the seat of a match. A thread that is given the same one again has kept its tree. */
  readonly mind?: string;
  /** Whether the bot gains by searching in several threads. The result then has its `decision`. */
  readonly onEveryCore?: boolean;
}

/** Sets a match up with a stranger's options, where a hang or a huge allocation harms nobody. */
export interface TrialTask extends TaskBase {
  readonly kind: 'trial';
  readonly seed: string;
}

export type Task = ThinkTask | TrialTask;

export type TaskResult =
  | { readonly status: 'done'; readonly move?: string; readonly decision?: Decision<string> }
  | { readonly status: 'bad-input' | 'fault'; readonly problem: string }
  | { readonly status: 'overrun' };

/** Has `runTask` called in another thread. On the signal, the task is dropped or its thread ended. */
export type Offload = (task: Task, signal: AbortSignal) => Promise<TaskResult>;

/** A bot is asked to stop at its time, and is stopped by force at this multiple of it. */
const THINKING_LEEWAY = 3;

const bots = new KeptBots(16);

export function runTask(game: Game, task: Task): TaskResult {
  try {
    if (task.kind === 'think') {
      return withinSeconds(task.seconds * THINKING_LEEWAY, () => think(game, task));
    }
    withinSeconds(task.seconds, () => tryOut(game, task));
    return { status: 'done' };
  } catch (error) {
    if (error instanceof Overrun) return { status: 'overrun' };
    if (error instanceof InputError) return { status: 'bad-input', problem: error.message };
    const problem = error instanceof RulesError ? error.problem : messageOf(error);
    return { status: 'fault', problem };
  }
}

function think(game: Game, task: ThinkTask): TaskResult {
  const deadline = performance.now() + task.seconds * 1000;
  const { rulesVersion, mind } = task;
  const options = parseData(game.options, task.options, 'Bad option');
  const spec = { ...parseBot(game, task.bot), strategy: task.strategy };
  const bot = bots.botFor(game, { mind, options, rulesVersion, spec });
  const cancelled = () => performance.now() > deadline;
  const decision = bot.decide(task.observation, new Rng(randomSeed()), { cancelled });
  const { notation } = bot;
  const move = notation.format(decision.move);
  if (!task.onEveryCore) return { status: 'done', move };
  const candidates = decision.candidates.map((one) => ({
    ...one,
    move: notation.format(one.move),
  }));
  return { status: 'done', move, decision: { ...decision, move, candidates } };
}

function tryOut(game: Game, { options, seed }: TrialTask): void {
  const match = new Match(game, { options, seed });
  match.frame('spectator');
  for (let seat = 0; seat < match.rules.seats; seat++) match.frame(seat);
}
