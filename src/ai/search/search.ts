import { sameData } from '../../engine/json.ts';
import type { Candidate, Decision, Observation, Thinking } from '../../engine/bot.ts';
import type { Rng } from '../../engine/rng.ts';
import type { Rules } from '../../engine/rules.ts';
import { explainFault } from '../../engine/trace.ts';
import { playsTogether } from '../../engine/turns.ts';
import { solveEndgame, type Endgame } from '../exact/endgame.ts';
import type { Guide } from './guide.ts';
import { Meter } from './meter.ts';
import { OpenSearch } from './open-search.ts';
import { ranked } from './ranking.ts';
import { SampledSearch } from './sampled-search.ts';
import type { Searcher } from './searcher.ts';
import { levelScore } from './utility.ts';

export const DEFAULT_EXPLORATION = 0.7;
export const DEFAULT_MEGABYTES = 128;

/** Once a win is proven, the search for a quicker one may make this many moves for each iteration. */
const REFINING = { least: 2000, perIteration: 10 };

/**
 * A search of at least so many iterations tries to solve the position, in so many moves for each. It
 * does so `after` its first ones, which choose among equal moves the one that sets most traps.
 */
const ENDGAME = { fewestIterations: 1000, perIteration: 10, perMillisecond: 200, after: 500 };

/** Give `iterations`, `milliseconds` or both; the search stops at whichever comes first. */
export interface SearchSettings {
  readonly iterations?: number;
  readonly milliseconds?: number;
  /** The UCT constant, for scores from 0 to 1. */
  readonly exploration?: number;
  /** When the tree reaches this size it stops growing, and the search goes on. */
  readonly megabytes?: number;
  readonly guide?: Guide;
  /** Shares positions that are reached in several ways, and keeps the tree in `thinking.memory`. */
  readonly remember?: boolean;
}

/** By memory: the last search that was made with it. */
const kept = new WeakMap<object, { readonly rules: Rules; readonly searcher: Searcher }>();

/**
 * Monte Carlo tree search, for any rules. With an iteration budget, the same observation and Rng
 * always give the same decision, as does the same series of them with one memory.
 */
export function search<State, Move, View>(
  rules: Rules<State, Move, View>,
  observation: Observation<State, Move, View>,
  settings: SearchSettings,
  rng: Rng,
  thinking?: Thinking<Move>,
): Decision<Move> {
  const { iterations: budget = Infinity, milliseconds = Infinity } = settings;
  if (!(budget >= 1 && milliseconds > 0) || (budget === Infinity && milliseconds === Infinity)) {
    throw new RangeError('A search needs a positive budget of iterations or milliseconds.');
  }
  if (observation.moves.length === 0) throw new RangeError('The seat has no move to search.');
  const uncertain = rules.hidden !== undefined || rules.chance || rules.unscored?.length;
  const hasTwoRivals = rules.seats === 2 && !playsTogether(rules);
  if (settings.guide?.minimax && (uncertain || !hasTwoRivals || settings.guide.priors)) {
    throw new RangeError('guide.minimax needs two rivals, and no chance, secrets or priors.');
  }
  const begin = (searched: Rules): Searcher =>
    new (uncertain ? SampledSearch : OpenSearch)({
      rules: searched,
      observation,
      guide: settings.guide ?? {},
      exploration: settings.exploration ?? DEFAULT_EXPLORATION,
      maxBytes: (settings.megabytes ?? DEFAULT_MEGABYTES) * 1e6,
      rng,
      remembers: settings.remember ?? false,
    });
  const firstRng = rng.save();
  const searcher = begin(rules);
  let endgame: Endgame | undefined;
  const decide = (): Decision<Move> => {
    const candidates = ranked(searcher.standings(), searcher.solved, levelScore(rules)).map(
      ({ index, visits, value, provenIn }) => {
        return { move: observation.moves[index], visits, value, proven: provenIn !== undefined };
      },
    );
    const final = endgame ? proven(candidates, observation.moves, endgame) : candidates;
    return { move: final[0].move, iterations: meter.iterations, candidates: final };
  };

  const meter = new Meter(
    milliseconds,
    thinking && {
      cancelled: () => thinking.cancelled?.() ?? false,
      progress: () => thinking.progress?.(decide()),
    },
  );
  const goesOn = () => meter.goesOn();
  const refine = (solved: Searcher) =>
    solved.refine?.(REFINING.least + REFINING.perIteration * meter.iterations, goesOn);

  const allowance = Math.min(budget * ENDGAME.perIteration, milliseconds * ENDGAME.perMillisecond);
  const solve = (searched: Rules) =>
    uncertain || allowance < ENDGAME.fewestIterations * ENDGAME.perIteration
      ? undefined
      : solveEndgame(
          searched,
          observation,
          Math.min(allowance, (settings.megabytes ?? DEFAULT_MEGABYTES) * 5000),
          goesOn,
        );

  // A forced move leaves the memory alone, as the lab doesn't ask for one and the arcade does.
  const memory = settings.remember && observation.moves.length > 1 ? thinking?.memory : undefined;
  const earlier = memory && kept.get(memory);
  if (memory) kept.delete(memory);

  try {
    if (earlier?.rules === rules) searcher.inherit(earlier.searcher);
    earlier?.searcher.release();
    if (meter.run(searcher, Math.min(budget, ENDGAME.after)) && budget > ENDGAME.after) {
      endgame = solve(rules);
      if (!endgame && goesOn()) meter.run(searcher, budget);
    }
    if (searcher.solved) refine(searcher);
  } catch (error) {
    rng.restore(firstRng);
    throw explainFault(rules, error, (traced) => {
      const { iterations } = meter;
      const again = begin(traced);
      for (let done = 0; done <= iterations && !again.solved && !thinking?.cancelled?.(); done++) {
        again.iterate();
      }
      if (again.solved) refine(again);
      else if (iterations === ENDGAME.after) solve(traced);
    });
  }
  const decision = decide();
  if (memory) kept.set(memory, { rules, searcher });
  else searcher.release();
  return decision;
}

/** Search's candidates with their exact values, best first. Equal ones stay in search's order. */
function proven<Move>(
  candidates: Candidate<Move>[],
  moves: readonly Move[],
  { values, best }: Endgame,
) {
  const places = new Map(moves.map((move, place) => [move, place]));
  const isBest = ({ move }: Candidate<Move>) =>
    Number(best !== undefined && sameData(move, moves[best]));
  return candidates
    .map((one) => ({ ...one, value: values[places.get(one.move) ?? 0], proven: true }))
    .sort((a, b) => b.value - a.value || isBest(b) - isBest(a));
}
