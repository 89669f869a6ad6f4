import { z } from 'zod';
import { createBot } from '../ai/create-bot.ts';
import type { Bot, Thinking } from '../engine/bot.ts';
import { InputError } from '../engine/errors.ts';
import { Fault, faultOf } from '../engine/fault.ts';
import type { Game } from '../engine/game.ts';
import { formatTurn, parseTurn } from '../engine/notation.ts';
import { Rng } from '../engine/rng.ts';
import type { Rules } from '../engine/rules.ts';
import { Stepper } from '../engine/stepper.ts';
import { strictRules } from '../engine/strict.ts';
import { isLegal, scoredSeats } from '../engine/turns.ts';
import { botOfSeat, optionSetOfGame, optionSets, seedOfGame, type Plan } from './plan.ts';

export const gameRecordSchema = z.object({
  index: z.int().min(0),
  scores: z.array(z.number()),
  reason: z.string(),
  /** How many moves were made. */
  length: z.number(),
  /** The mean number of legal moves. */
  branching: z.number(),
  /** By seat: the game's own statistics. */
  statistics: z.array(z.record(z.string(), z.number())),
  /** The moves, with spaces between, if they were asked for. */
  moves: z.string().optional(),
});

export type GameRecord = z.infer<typeof gameRecordSchema>;

/** Some of a plan's games, for one worker. */
export interface Job {
  readonly plan: Plan;
  readonly from: number;
  readonly to: number;
  /** Games with a lower index keep their moves. */
  readonly movesBelow: number;
  /** Shared memory through which a pool sees that the worker is alive: game, moves, heartbeat. */
  readonly pulse?: Int32Array;
  /** Stops after this many moves, to learn which they were in a game that hung. */
  readonly stopAfter?: number;
}

export interface Batch {
  readonly records: GameRecord[];
  readonly milliseconds: number;
  /** What ended the batch early. It is data, since an error loses its fields between threads. */
  readonly fault?: { readonly problem: string; readonly seed: string; readonly moves: string[] };
}

interface Setting {
  readonly rules: Rules;
  readonly strict: Rules;
  readonly bots: readonly Bot[];
  /** Plays the seats that have no score. */
  readonly standIn: Bot;
}

/** The moves so far, kept raw: most games never need them in notation. */
export type Trail = { seat: number; move: unknown; alone: boolean }[];

/** Plays a job's games. */
export function playGames(game: Game, job: Job): Batch {
  const started = performance.now();
  const { plan } = job;
  const settings = optionSets(game, plan).map((options): Setting => {
    const rules = game.rules(options, plan.rulesVersion);
    return {
      rules,
      strict: strictRules(rules),
      bots: plan.bots.map((bot) =>
        createBot(game, options, { strategy: plan.strategy, ...bot }, plan.rulesVersion),
      ),
      standIn: createBot(game, options, 'random', plan.rulesVersion),
    };
  });
  const records: GameRecord[] = [];
  for (let index = job.from; index < job.to; index++) {
    const setting = settings[optionSetOfGame(plan, index, settings.length)];
    const trail: Trail = [];
    try {
      const record = playGame(setting, job, index, trail);
      const isKept = index < job.movesBelow;
      records.push(isKept ? { ...record, moves: turnsOf(setting, trail).join(' ') } : record);
    } catch (error) {
      const fault = explain(setting, job, index, { error, trail });
      return { records, milliseconds: performance.now() - started, fault };
    }
  }
  return { records, milliseconds: performance.now() - started };
}

export function turnsOf({ rules }: { readonly rules: Rules }, trail: Trail): string[] {
  return trail.map(({ seat, move, alone }) => formatTurn(seat, rules.notation.format(move), alone));
}

/** Plays a game that failed once more, on strict rules, which say what went wrong and where. */
function explain(
  setting: Setting,
  job: Job,
  index: number,
  first: { error: unknown; trail: Trail },
): Batch['fault'] {
  let { error, trail } = first;
  const again: Trail = [];
  try {
    playGame({ ...setting, rules: setting.strict }, job, index, again);
  } catch (strictError) {
    // Rules that throw sooner the second time depend on something outside the state.
    const isBreach = strictError instanceof Fault && strictError.kind !== 'throws';
    if (isBreach || again.length >= trail.length) [error, trail] = [strictError, again];
  }
  const fault = faultOf('A bot', error);
  const { problem, line } = fault instanceof Fault ? fault : { problem: fault.message, line: [] };
  const moves = [...turnsOf(setting, trail), ...line];
  return { problem, seed: seedOfGame(job.plan.seed, index), moves };
}

/** Shows the pool that a bot is still searching. */
export function beating(pulse: Int32Array): Thinking {
  return {
    cancelled() {
      pulse[2]++;
      return false;
    },
  };
}

function playGame(setting: Setting, job: Job, index: number, trail: Trail): GameRecord {
  const { rules } = setting;
  const { plan, pulse = new Int32Array(3), stopAfter } = job;
  const seed = seedOfGame(plan.seed, index);
  const scored = scoredSeats(rules);
  const players = Array.from({ length: rules.seats }, (_, seat) => {
    const place = scored.includes(seat) ? botOfSeat(plan, index, scored.indexOf(seat)) : undefined;
    return {
      bot: place === undefined ? setting.standIn : setting.bots[place],
      isGames: place !== undefined && plan.bots[place].kind === 'game',
      rng: new Rng(`${seed}/bot/${seat}`),
      // Each game starts with empty memories, so its course doesn't depend on its batch.
      thinking: { ...beating(pulse), memory: {} },
    };
  });
  const beat = () => {
    pulse[0] = index;
    pulse[1] = trail.length;
    if (trail.length === stopAfter) throw new Error('stopped');
  };

  beat();
  const stepper = Stepper.start(rules, new Rng(seed));
  const { state } = stepper;
  let choices = 0;
  let outcome = stepper.botOutcome;
  for (; !outcome; outcome = stepper.botOutcome) {
    const opening =
      trail.length < plan.moves.length ? parseTurn(plan.moves[trail.length]) : undefined;
    const seat = opening?.seat ?? stepper.nextActor;
    const moves = stepper.moves(seat);
    let move = moves[0];
    if (opening) {
      move = rules.notation.parse(opening.text);
      if (!rules.actors(state).includes(seat) || !isLegal(rules, state, seat, move)) {
        throw new InputError(`The opening move ${opening.text} is not legal in this game`);
      }
    } else if (moves.length > 1) {
      const { bot, isGames, rng, thinking } = players[seat];
      const observation = isGames ? stepper.observe(seat, moves) : stepper.peek(seat, moves);
      move = bot.decide(observation, rng, thinking).move;
    }
    choices += moves.length;
    trail.push({ seat, move, alone: rules.actors(state).length === 1 });
    beat();
    stepper.step(seat, move);
  }
  const { scores, reason } = setting.strict.outcome(state) ?? outcome;
  const statistics = players.map((_, seat) => rules.statistics?.measure(state, seat) ?? {});
  const { length } = trail;
  const branching = length && choices / length;
  return { index, scores: [...scores], reason, length, branching, statistics };
}
