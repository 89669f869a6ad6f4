import type { Bot } from '../../engine/bot.ts';
import { InputError } from '../../engine/errors.ts';
import { Match } from '../../engine/match.ts';
import type { Rules, Seat } from '../../engine/rules.ts';
import { explainFault } from '../../engine/trace.ts';
import { scoredSeats } from '../../engine/turns.ts';
import { bestResponse } from './against.ts';
import type { Answer, Finding } from './answer.ts';
import { Budget, DEFAULT_LIMITS, type Limits } from './budget.ts';
import { solveToReport, soundingOf, withSides } from './methods.ts';
import { Model } from './model.ts';
import { methodNotes, modelNotes, sawAll } from './notes.ts';
import { VALUE_TOLERANCE } from './open/by-graph.ts';
import { count, type Count } from './open/count.ts';
import { Sides } from './sides.ts';
import type { Size } from './sounding.ts';
import { everyDeal, only, publicPosition } from './start.ts';
import { bySeat, type Task } from './task.ts';

export interface GameSolverSettings extends Limits {
  /** How far apart the bounds of an exact answer may be, where it can only be approached. */
  readonly tolerance?: number;
  /** Before the first move of a game without secrets: solve all its set-ups, and not the match's own. */
  readonly everySetup?: boolean;
  /** Gives each seat's best score while this bot plays all the others. */
  readonly against?: Bot;
}

/**
 * What a match's position is worth under best play, by the method that suits its rules. It answers
 * within its limits, with bounds if it must. The match is left as it was.
 */
export function solveGame(match: Match, settings: GameSolverSettings = {}): Answer {
  const { against } = settings;
  return guarded(match, (rules, keepsStates) => {
    const open = (limits: Limits, bots?: (Bot | undefined)[]) =>
      taskOf(match, rules, { ...settings, ...limits }, keepsStates, bots);
    return against ? respond(match, open, against, settings) : answer(match, open({}));
  });
}

export function countGame(match: Match, settings: GameSolverSettings = {}): Count {
  return guarded(match, (rules, keepsStates) => count(taskOf(match, rules, settings, keepsStates)));
}

function guarded<T>(match: Match, work: (rules: Rules, keepsStates: boolean) => T): T {
  const { rules, game } = match;
  if (rules.tickRate)
    throw new InputError(`${game.title} is played in real time, and can't be solved.`);
  return match.guard('solve', () => {
    try {
      return work(rules, false);
    } catch (error) {
      throw explainFault(rules, error, (traced) => work(traced, true));
    }
  });
}

function taskOf(
  match: Match,
  rules: Rules,
  settings: GameSolverSettings,
  keepsStates: boolean,
  bots?: (Bot | undefined)[],
): Task {
  const budget = new Budget(settings);
  const model = new Model(rules, budget, bots);
  const task = { model, budget, keepsStates, tolerance: settings.tolerance };
  if (rules.hidden) return { ...task, start: publicPosition(model, match) };
  const all = settings.everySetup && match.position === 0 ? everyDeal(model) : undefined;
  if (all && model.doubts.size === 0) return { ...task, start: all };
  model.doubts.clear();
  return { ...task, start: only(match.copyState()) };
}

function answer(match: Match, task: Task): Answer {
  const { model, start } = task;
  const sounding = soundingOf(task);
  const found = withSides(task, sounding, (sides) => solveToReport(task, sides));
  const notes = [
    ...methodNotes(model, found),
    ...startNotes(match, start.results.length),
    ...(found.notes ?? []),
  ];
  return completed(match, task, { ...found, notes }, sounding);
}

function startNotes({ rules, position, seed }: Match, starts: number): string[] {
  if (rules.hidden) {
    if (position === 0) return [];
    return [
      "The position is every deal that an onlooker can't tell from this one. The moves so far are taken as given, so they say nothing of anyone's secrets. For best play from the start, leave the moves out.",
    ];
  }
  if (starts > 1)
    return [
      'The set-up is random, and this is the mean over all of them. Give a seed to solve one.',
    ];
  const deals = new Model(rules, { bytes: 0 }).deals();
  return deals?.results.length === 1
    ? []
    : [`The set-up is random. This is the one for the seed ${seed}.`];
}

function respond(
  match: Match,
  open: (limits: Limits, bots: (Bot | undefined)[]) => Task,
  bot: Bot,
  { maxSeconds = DEFAULT_LIMITS.maxSeconds, tolerance = VALUE_TOLERANCE }: GameSolverSettings,
): Answer {
  const { rules } = match;
  const seats = scoredSeats(rules);
  if (seats.length === 1)
    throw new InputError(
      `${match.game.title} has one scored seat, so there is nobody to play against.`,
    );
  const tasks = new Map<Seat, Task>();
  const responses = seats.map((seat) => {
    const bots = Array.from({ length: rules.seats }, (_, other) =>
      other !== seat && seats.includes(other) ? bot : undefined,
    );
    const task = open({ maxSeconds: maxSeconds / seats.length }, bots);
    tasks.set(seat, task);
    return bestResponse(task, seat, bot);
  });
  const [task, ...others] = [...tasks.values()];
  for (const { model, budget } of others) {
    for (const doubt of model.doubts) task.model.doubts.add(doubt);
    task.budget.states += budget.states;
    task.budget.limit ??= budget.limit;
  }
  const sounding = soundingOf(task);
  const sides = Sides.of(rules, sounding.endings);
  const at = (seat: Seat) => responses[seats.indexOf(seat)];
  const isKnown = responses.every(({ value }) => value !== null);
  const mean = responses.reduce((sum, { value }) => sum + (value ?? 0), 0) / seats.length;
  const games = responses.reduce((sum, response) => sum + (response.games ?? 0), 0);
  const tried = `Each value is what the response scored in new games against the bot, ${games} in all, with 95% bounds. A better one may score more.`;
  const found: Finding = {
    method: 'best-response',
    exact: responses.every(({ low, high }) => high - low <= tolerance),
    values: isKnown ? bySeat(task.model, (seat) => at(seat).value) : null,
    bounds: bySeat(task.model, (seat) => ({ low: at(seat).low, high: at(seat).high })),
    ...(isKnown &&
      seats.length === 2 &&
      sides?.isOpposed && { exploitability: Math.max(0, mean - sides.level) }),
    tolerance,
    notes: [...startNotes(match, task.start.results.length), ...(games > 0 ? [tried] : [])],
  };
  return completed(match, task, found, sounding);
}

function completed(
  match: Match,
  { model, budget }: Task,
  { line = [], ...found }: Finding,
  size: Size,
): Answer {
  const { gamesExponent, moves, isLeast } = size;
  const { limit = null, states } = budget;
  return {
    ...{ seat: null, candidates: [], length: null, strategy: [], states },
    ...found,
    exact: found.exact && sawAll(model),
    moves: turnsOf(match, line),
    limit,
    ...(limit && { size: { gamesExponent, moves, isLeast } }),
    notes: [...modelNotes(model), ...(found.notes ?? [])],
  };
}

/** No line is reported before a match has accepted it. */
function turnsOf(match: Match, line: NonNullable<Finding['line']>): string[] {
  const { game, options, seed, rulesVersion, position } = match;
  const copy = new Match(game, { options, seed, rulesVersion });
  copy.playTurns(match.turns);
  for (const { seat, move } of line) {
    if (!copy.play(seat, move).ok)
      throw new Error('the best line has a move that the rules refuse');
  }
  return copy.turns.slice(position);
}
