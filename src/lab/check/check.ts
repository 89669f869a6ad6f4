import { messageOf } from '../../engine/errors.ts';
import { Fault, faultOf } from '../../engine/fault.ts';
import type { Game } from '../../engine/game.ts';
import { cloneData } from '../../engine/json.ts';
import { formatTurn, parseTurn } from '../../engine/notation.ts';
import { parseData } from '../../engine/parse.ts';
import { Rng } from '../../engine/rng.ts';
import type { Rules } from '../../engine/rules.ts';
import { Stepper } from '../../engine/stepper.ts';
import { strictRules } from '../../engine/strict.ts';
import { isLegal } from '../../engine/turns.ts';
import { difference, POSITION_CHECKS, SEARCH_CHECKS, type Check } from './checks.ts';
import { strayMember } from './members.ts';

/** Costly checks look at this many positions of a game at most, spread over its length. */
const COSTLY_POSITIONS = 6;

/** In a long game, the other checks look at each of the first positions, and then at a few. */
const EVERY_POSITION_UNTIL = 100;
const LATER_POSITIONS = 0.02;

export interface CheckFailure {
  readonly check: string;
  readonly message: string;
  /** With the options that were checked, the seed and moves reproduce it. */
  readonly seed: string;
  readonly moves: readonly string[];
}

export interface CheckResult {
  readonly ok: boolean;
  /** The shortest match found for each check that failed. */
  readonly failures: readonly CheckFailure[];
  readonly games: number;
  readonly positions: number;
}

export interface CheckSettings {
  readonly options?: unknown;
  /** How many random games to play. The default is 30. */
  readonly games?: number;
  readonly seed?: string;
  /** Every game starts after these moves. */
  readonly moves?: readonly string[];
  /** Runs each game, and may throw to interrupt one that is stuck in a loop. */
  watch?(play: () => void): void;
}

/** How far a game has got, so that whatever interrupts it can be told with its place. */
interface Progress {
  readonly moves: string[];
  check: string;
  doing: string;
  problem?: string;
  positions: number;
}

/** Plays random games, and tests the rules against the contract at every move. */
export function check(game: Game, settings: CheckSettings = {}): CheckResult {
  const { games = 30, seed: runSeed = 'check', moves: opening = [] } = settings;
  const options = parseData(game.options, settings.options ?? {}, 'Bad option');
  const shortest = new Map<string, CheckFailure>();
  let positions = 0;
  let played = 0;
  // Search and playouts come last: they would run into the simpler faults, without saying where.
  for (; played < 2 * games && !shortest.has('length'); played++) {
    if (played === games && shortest.size > 0) break;
    const checks = played < games ? POSITION_CHECKS : SEARCH_CHECKS;
    const seed = `${runSeed}/${played % games}`;
    const progress: Progress = { moves: [], check: 'throws', doing: 'rules', positions: 0 };
    const lent = cloneData(options);
    const play = () => {
      // Two sets of rules play side by side: they part if anything outside the state matters.
      const twins = [0, 1].map(() => strictRules(game.rules(lent, game.rulesVersion)));
      progress.check = 'members';
      progress.problem =
        strayMember(game, twins[0]) ?? playChecked(twins, checks, seed, opening, progress);
    };
    try {
      if (settings.watch) settings.watch(play);
      else play();
    } catch (error) {
      note(error, progress);
    }
    noteChangedOptions(options, lent, progress);
    if (played < games) positions += progress.positions;
    const { check: name, problem, moves } = progress;
    if (problem !== undefined && moves.length < (shortest.get(name)?.moves.length ?? Infinity)) {
      shortest.set(name, { check: name, message: problem, seed, moves });
    }
  }
  return {
    ok: shortest.size === 0,
    failures: [...shortest.values()],
    games: Math.min(played, games),
    positions,
  };
}

function note(error: unknown, progress: Progress): void {
  const message = messageOf(error);
  if (/timed out|playout had not finished/.test(message)) {
    progress.check = 'length';
    progress.problem = `${progress.doing} did not finish: ${message}`;
    return;
  }
  const fault = faultOf(progress.doing, error);
  if (fault instanceof Fault) {
    progress.check = fault.kind;
    progress.problem = fault.problem;
    progress.moves.push(...fault.line);
  } else {
    progress.problem = `${progress.doing} threw: ${message}`;
  }
}

/** The twins share their options, so this is the cause of whatever difference they showed. */
function noteChangedOptions(options: unknown, lent: unknown, progress: Progress): void {
  if (progress.problem !== undefined && progress.check !== 'determinism') return;
  const changed = difference('The rules changed their options', options, lent);
  if (changed === undefined) return;
  progress.check = 'determinism';
  progress.problem = `${changed}. Copy what the state takes from them, as with structuredClone`;
}

function playChecked(
  twins: readonly Rules[],
  checks: readonly Check[],
  seed: string,
  opening: readonly string[],
  progress: Progress,
): string | undefined {
  const begin = (name: string, doing: string) => Object.assign(progress, { check: name, doing });
  const chooser = new Rng(`${seed}/check`);
  begin('throws', 'setup');
  const [stepper, twin] = twins.map((one) => Stepper.start(one, new Rng(seed)));
  const { rules, state } = stepper;
  let nextCostly = 0;
  let costlyLeft = COSTLY_POSITIONS;

  for (let length = 0; ; length++) {
    begin('throws', 'outcome or actors');
    const actors = rules.outcome(state) ? [] : [...rules.actors(state)];
    const costly = length === nextCostly && costlyLeft-- > 0;
    if (costly) nextCostly += 1 + chooser.int(2 * length + 4);
    const sampled =
      length < EVERY_POSITION_UNTIL || actors.length === 0 || chooser.chance(LATER_POSITIONS);
    if (sampled) progress.positions++;
    for (const positionCheck of checks) {
      if (!(positionCheck.costly ? costly : sampled)) continue;
      begin(positionCheck.name, 'A rule');
      const problem = positionCheck.run({
        rules,
        state: structuredClone(state),
        actors,
        rng: chooser,
      });
      if (problem !== undefined) return problem;
    }
    begin('determinism', 'A rule');
    const parted = difference(
      'The same seed and moves gave two different states',
      state,
      twin.state,
    );
    if (parted !== undefined) return parted;
    if (stepper.botOutcome) return undefined;

    begin('throws', 'moves');
    const scripted = length < opening.length ? parseTurn(opening[length]) : undefined;
    const seat = scripted ? (scripted.seat ?? Math.min(...actors)) : chooser.pick(actors);
    const listed = stepper.moves(seat);
    const move = scripted ? rules.notation.parse(scripted.text) : chooser.pick(listed);
    if (scripted && !isLegal(rules, state, seat, move))
      return `The opening move ${scripted.text} is not legal here`;
    progress.moves.push(formatTurn(seat, rules.notation.format(move), actors.length === 1));
    begin('throws', 'apply');
    // Only one twin gets `emit`, so rules that act differently when watched are caught too.
    stepper.step(seat, cloneData(move), (_event, { to }) => to);
    twin.step(seat, cloneData(move));
  }
}
