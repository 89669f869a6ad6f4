// Tokou's strongest bot: it compares whole plans against the same imagined opponents.
import type { Bot, Candidate, Observation, Rng, Thinking } from '../../../engine/index.ts';
import { Foes } from './foes.ts';
import type { Forecast } from './forecast.ts';
import { pileOf } from './kinds.ts';
import { COMMIT, type Move } from './move.ts';
import { PlanSearch, type Trial } from './plan-search.ts';
import type { State } from './state.ts';
import { knownPlayer, type View } from './view.ts';

type Seen = Observation<State, Move, View>;

/** A turn's exchanges for each iteration: they take about as long as searching for each of its cards. */
const EXCHANGES = 16;
/** A foe that thinks costs about so many exchanges. A search that can afford few has random ones. */
const THOUGHTFUL = { cost: 150, fewest: 10, most: 20_000 };
/** `cancelled` is asked once in so many exchanges. */
const ASK_EVERY = 1024;

/** Sizes that spend about so many exchanges, on foes, on finding plans and on choosing one. */
function sizesFor(exchanges: number) {
  const thoughtful = Math.min(THOUGHTFUL.most, Math.floor((0.7 * exchanges) / THOUGHTFUL.cost));
  const think = thoughtful >= THOUGHTFUL.fewest;
  const root = Math.sqrt(think ? 0.3 * exchanges : exchanges);
  const firstFoes = Math.ceil(root / 5);
  return {
    think,
    foes: Math.max(firstFoes, think ? thoughtful : Math.ceil(exchanges / 25)),
    firstFoes,
    width: Math.ceil(root / 7),
    finalists: Math.ceil(root / 2),
  };
}

export function planningBot(
  forecast: Forecast,
  settings: { readonly iterations: number; readonly remember: boolean },
): Bot<State, Move, View> {
  const sizes = sizesFor(settings.iterations * EXCHANGES);
  /** By memory: the plans that were last found, and what was seen then. */
  const kept = new WeakMap<object, { readonly view: View; readonly trials: Trial[] }>();

  function plan({ view, seat, moves }: Seen, rng: Rng, goesOn: () => boolean): Trial[] {
    if (!view.own) throw new Error('A spectator has no plan to make.');
    const imagined = new Foes(forecast, view, rng);
    const foes = sizes.think
      ? imagined.thoughtful(seat ^ 1, sizes.foes, goesOn)
      : imagined.random(seat ^ 1, sizes.foes);
    const search = new PlanSearch(forecast, view, seat, foes, goesOn);
    const own = knownPlayer(forecast.table, view.corners[seat], seat, view.own);
    return search.sift(search.grow(own, sizes.width, sizes.firstFoes, moves), sizes.finalists);
  }

  return {
    decide(seen, rng, thinking) {
      const memory = settings.remember ? thinking?.memory : undefined;
      const earlier = memory && kept.get(memory);
      const before = forecast.exchanges;
      let candidates = earlier && isOnCourse(earlier, seen) ? nextMoves(earlier.trials, seen) : [];
      if (candidates.length === 0) {
        const trials = plan(seen, rng, untilCancelled(forecast, thinking));
        if (memory) kept.set(memory, { view: seen.view, trials });
        candidates = nextMoves(trials, seen);
      }
      const iterations = Math.ceil((forecast.exchanges - before) / EXCHANGES);
      return { move: candidates[0].move, iterations, candidates };
    },
  };
}

function untilCancelled(forecast: Forecast, thinking: Thinking<Move> | undefined): () => boolean {
  let asked = forecast.exchanges;
  let isCancelled = false;
  return () => {
    if (isCancelled || forecast.exchanges < asked + ASK_EVERY) return !isCancelled;
    asked = forecast.exchanges;
    isCancelled = thinking?.cancelled?.() ?? false;
    return !isCancelled;
  };
}

/** Whether all that has happened since is that the best plan was followed. */
function isOnCourse(earlier: { view: View; trials: Trial[] }, { view }: Seen): boolean {
  const planned = view.own?.plan ?? [];
  return (
    planned.length > (earlier.view.own?.plan.length ?? 0) &&
    startsWith(earlier.trials[0], planned) &&
    beforePlanning(earlier.view) === beforePlanning(view)
  );
}

function beforePlanning({ turn, corners, own }: View): string {
  const dealt = own && pileOf(own.plan).map((count, kind) => count + own.hand[kind]);
  return JSON.stringify([turn, corners.map((corner) => ({ ...corner, ready: false })), dealt]);
}

function startsWith({ player }: Trial, planned: readonly Move[]): boolean {
  return planned.every((kind, place) => player.plan[place] === kind);
}

/** Each move with the best plan that goes on by it. Its visits are the foes that this plan met. */
function nextMoves(trials: readonly Trial[], { view, moves }: Seen): Candidate<Move>[] {
  const planned = view.own?.plan ?? [];
  const candidates = new Map<Move, Candidate<Move>>();
  for (const trial of trials) {
    const move = trial.player.plan[planned.length] ?? COMMIT;
    if (candidates.has(move) || !moves.includes(move) || !startsWith(trial, planned)) continue;
    candidates.set(move, { move, visits: trial.tried, value: trial.mean, proven: false });
  }
  return [...candidates.values()];
}
