// The jobs that learning gives to workers. They pass through any pool as games do, with its watch for hangs.
import { createBot, knownOptions } from '../../ai/create-bot.ts';
import { accountOf } from '../../ai/learn/account.ts';
import { Encoder } from '../../ai/learn/encoder.ts';
import type { Layout, Model } from '../../ai/learn/layout.ts';
import { mannerFor } from '../../ai/learn/learned-bot.ts';
import { Policy } from '../../ai/learn/policy.ts';
import { practise, type Drill, type Experience } from '../../ai/learn/practice.ts';
import { collectSamples } from '../../ai/learn/samples.ts';
import type { Chooser, Table } from '../../ai/learn/self-play.ts';
import { survey } from '../../ai/learn/survey/survey.ts';
import { Fault, faultOf } from '../../engine/fault.ts';
import type { Game } from '../../engine/game.ts';
import { Rng } from '../../engine/rng.ts';
import type { Rules } from '../../engine/rules.ts';
import { Stepper } from '../../engine/stepper.ts';
import { strictRules } from '../../engine/strict.ts';
import { optionSets, seedOfGame, type Plan } from '../plan.ts';
import { beating, turnsOf, type Batch, type Job, type Trail } from '../play-games.ts';

/** A job's `from` and `to` count deals here. */
export type Lesson =
  /** `isSame` says that the model is of these very rules, so that only its vocabulary may be short. */
  | {
      readonly kind: 'survey';
      readonly model?: Model;
      readonly isSame: boolean;
      readonly samples: number;
    }
  | {
      readonly kind: 'practice';
      readonly model: Model;
      readonly layoutId: string;
      readonly drill: Drill;
    }
  | { readonly kind: 'account'; readonly model: Model }
  /** One game with the plan's first bot in every seat, to count how much it searches. */
  | { readonly kind: 'audition'; readonly mostIterations: number };

export interface LessonJob extends Job {
  readonly lesson: Lesson;
}

export interface Findings {
  readonly layout?: Layout;
  readonly experience?: Experience;
  readonly account?: string;
  readonly iterations?: number;
}

const ACCOUNT = { samples: 12_000, fromAGame: 1000 };

export const isLessonJob = (job: Job): job is LessonJob => 'lesson' in job;

/** The option sets that a plan is learned under. Bots may not know the secret options. */
export function learnedOptions(game: Game, plan: Plan): unknown[] {
  return optionSets(game, plan).map((options) => knownOptions(game, options));
}

/** Rounds follow each other quickly, and an encoder learns its way round a game's views as it goes. */
let latest: { game: Game; id: string; encoder: Encoder } | undefined;

export function takeLesson(game: Game, job: LessonJob): Batch & Findings {
  const started = performance.now();
  const { plan, pulse = new Int32Array(3), stopAfter } = job;
  const sets = learnedOptions(game, plan).map((options) => game.rules(options, plan.rulesVersion));
  let deal = job.from;
  let trail: Trail = [];
  let moves = 0;
  const table: Table = {
    rulesOf: (index) => sets[index % sets.length],
    seedOf: (index) => seedOfGame(plan.seed, index),
    begin(index) {
      if (index !== deal) moves = 0;
      [deal, trail] = [index, []];
      pulse[0] = deal;
      pulse[1] = moves;
    },
    move({ rules, state }, seat, move) {
      trail.push({ seat, move, alone: rules.actors(state).length === 1 });
      pulse[1] = ++moves;
      if (moves === stopAfter && deal === job.from) throw new Error('stopped');
    },
  };
  const timed = () => ({ records: [], milliseconds: performance.now() - started });
  try {
    return { ...findingsOf(game, job, table), ...timed() };
  } catch (error) {
    return {
      ...timed(),
      fault: explain(error, table.rulesOf(deal), table.seedOf(deal), trail, moves === stopAfter),
    };
  }
}

function findingsOf(game: Game, job: LessonJob, table: Table): Findings {
  const { lesson } = job;
  const rules = table.rulesOf(0);
  const chooserOf = (model: Model | undefined, manner?: ReturnType<typeof mannerFor>): Chooser => {
    const policy = model && new Policy(new Encoder(model.layout), model.weights);
    return (view, seat, moves, rng) =>
      policy?.choose(view, seat, moves, rng, manner) ?? rng.int(moves.length);
  };
  switch (lesson.kind) {
    case 'survey': {
      // The shape of a game shows best in random play, which tries everything.
      const { model, isSame } = lesson;
      const samples = collectSamples(table, lesson.samples, chooserOf(isSame ? model : undefined));
      return { layout: survey(samples, rules, isSame ? model?.layout : undefined, model?.layout) };
    }
    case 'practice': {
      const { model, layoutId: id } = lesson;
      if (latest?.game !== game || latest.id !== id)
        latest = { game, id, encoder: new Encoder(model.layout) };
      const policy = new Policy(latest.encoder, model.weights);
      return { experience: practise(table, policy, lesson.drill, job.from, job.to) };
    }
    case 'account': {
      const choose = chooserOf(lesson.model, mannerFor(rules));
      const samples = lesson.model.layout.board
        ? []
        : collectSamples(table, ACCOUNT.samples, choose, ACCOUNT.fromAGame);
      return { account: accountOf(lesson.model.layout, samples) };
    }
    case 'audition':
      return { iterations: audition(game, job, table, lesson.mostIterations) };
  }
}

function audition(
  game: Game,
  { plan, pulse = new Int32Array(3) }: Job,
  table: Table,
  most: number,
): number {
  const bot = createBot(game, learnedOptions(game, plan)[0], plan.bots[0], plan.rulesVersion);
  const rng = new Rng('audition');
  const thinking = beating(pulse);
  table.begin(0);
  const stepper = Stepper.start(table.rulesOf(0), new Rng(table.seedOf(0)));
  let iterations = 0;
  while (!stepper.botOutcome && iterations <= most) {
    const seat = stepper.nextActor;
    const moves = stepper.moves(seat);
    const decision =
      moves.length > 1 ? bot.decide(stepper.observe(seat, moves), rng, thinking) : undefined;
    iterations += decision?.iterations ?? 0;
    table.move(stepper, seat, decision?.move ?? moves[0]);
    stepper.step(seat, decision?.move ?? moves[0]);
  }
  return iterations;
}

/** Makes a failed game's moves again on strict rules, which say what went wrong and where. */
export function explain(
  error: unknown,
  rules: Rules,
  seed: string,
  trail: Trail,
  isStuck: boolean,
  doing = 'Learning',
): Batch['fault'] {
  let cause = error;
  try {
    const stepper = Stepper.start(strictRules(rules), new Rng(seed));
    for (const { seat, move } of isStuck ? [] : trail) stepper.step(seat, move);
    if (!stepper.outcome) stepper.peek(stepper.nextActor, stepper.moves(stepper.nextActor));
  } catch (strictError) {
    cause = strictError;
  }
  const fault = faultOf(doing, cause);
  const problem = fault instanceof Fault ? fault.problem : fault.message;
  return { problem, seed, moves: turnsOf({ rules }, trail) };
}
