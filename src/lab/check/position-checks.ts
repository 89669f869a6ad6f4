// The checks of the plain rules, which look at every position.
import { cloneData, firstDifference, isList, isRecord, sameData } from '../../engine/json.ts';
import type { Seat } from '../../engine/rules.ts';
import { isAudience, shown } from '../../engine/strict.ts';
import { cloneState, isLegal, listMoves, nextActor } from '../../engine/turns.ts';
import { atPath, difference, lostInJson } from './plain-data.ts';
import { allSeats, allViewers, eachMove, firstProblem, type Check } from './position.ts';

const json: Check = {
  name: 'json',
  run(position) {
    const { rules, state } = position;
    const views = allViewers(rules).map((viewer) => rules.view(state, viewer));
    return (
      firstProblem(views, (view) => lostInJson('A view', view)) ??
      eachMove(position, (move) => lostInJson('A move', move))
    );
  },
};

const nextIsActor: Check = {
  name: 'has-move',
  run: ({ rules, state, actors }) =>
    actors.length === 0 || actors.includes(nextActor(rules, state))
      ? undefined
      : 'nextActor names a seat that actors does not',
};

const notation: Check = {
  name: 'notation',
  run: (position) =>
    eachMove(position, (move) => {
      const text = position.rules.notation.format(move);
      if (!/^\S+$/.test(text))
        return `notation.format gives "${text}", which is empty or has white space`;
      return difference(
        `notation.parse reads "${text}" as another move`,
        move,
        position.rules.notation.parse(text),
      );
    }),
};

const readOnly: Check = {
  name: 'read-only',
  run({ rules, state, actors }) {
    const before = cloneData(state);
    const calls: Record<string, () => unknown> = {
      outcome: () => rules.outcome(state),
      view: () => allSeats(rules).map((viewer) => rules.view(state, viewer)),
      moves: () => actors.map((actor) => listMoves(rules, state, actor)),
      actors: () => actors.length > 0 && rules.actors(state),
      awaited: () => actors.length > 0 && rules.awaited?.(state),
      'cutoff.evaluate': () => actors.length > 0 && rules.cutoff?.evaluate(state),
    };
    return firstProblem(Object.entries(calls), ([name, call]) => {
      call();
      return difference(`${name} changed the state that it was given`, before, state);
    });
  },
};

const fastMoves: Check = {
  name: 'fast-paths',
  run(position) {
    const { rules, state, actors, rng } = position;
    const illegalRandomMove = (seat: Seat) => {
      const move = rules.fast?.randomMove?.(state, seat, rng);
      if (move === undefined || isLegal(rules, state, seat, move)) return undefined;
      return `fast.randomMove gives ${JSON.stringify(move)}, which is not legal`;
    };
    const refusedListedMove = (move: unknown, seat: Seat) =>
      rules.isLegal?.(state, seat, move) === false
        ? `isLegal refuses ${JSON.stringify(move)}, which moves lists`
        : undefined;
    return (
      difference('fast.clone gives a different state', state, cloneState(rules, state)) ??
      firstProblem([...actors, ...actors, ...actors], illegalRandomMove) ??
      (rules.isLegal && eachMove(position, refusedListedMove))
    );
  },
};

const duplicateMoves: Check = {
  name: 'duplicate-moves',
  warns: true,
  run: ({ rules, state, actors }) =>
    firstProblem(actors, (seat) => {
      const listed = new Set<string>();
      return firstProblem(listMoves(rules, state, seat), (move) => {
        const text = rules.notation.format(move);
        if (!listed.has(text)) return void listed.add(text);
        return `moves lists ${text} twice for seat ${seat}, so players are offered it twice and random play favours it. List each move once, as by looping over new Set(hand)`;
      });
    }),
};

const awaited: Check = {
  name: 'awaited',
  run({ rules, state, actors }) {
    if (!rules.awaited || actors.length === 0) return undefined;
    const seats: unknown = rules.awaited(state);
    if (isList(seats) && seats.every((seat) => actors.some((actor) => actor === seat))) {
      return undefined;
    }
    return `awaited gives ${shown(seats)} while actors gives ${shown(actors)}, so the wrong clock would run. It must return a list of some of the actors`;
  },
};

const evaluate: Check = {
  name: 'cutoff',
  run({ rules, state, actors }) {
    if (!rules.cutoff || actors.length === 0) return undefined;
    const scores: unknown = rules.cutoff.evaluate(state);
    const isScore = (score: unknown) => typeof score === 'number' && score >= 0 && score <= 1;
    if (isList(scores) && scores.length === rules.seats && scores.every(isScore)) return undefined;
    const given = isList(scores) ? `[${scores.map(String).join(', ')}]` : shown(scores);
    return `cutoff.evaluate gives ${given}, which search would add to real scores. It must return a list with a likely score from 0 to 1 for each seat`;
  },
};

const statistics: Check = {
  name: 'statistics',
  run({ rules, state, actors }) {
    if (!rules.statistics || actors.length > 0) return undefined;
    const { definitions } = rules.statistics;
    return firstProblem(allSeats(rules), (seat) => {
      const measured: unknown = rules.statistics?.measure(state, seat);
      if (!isRecord(measured)) return `statistics.measure must return an object of numbers`;
      return firstProblem(Object.entries(measured), ([key, value]) => {
        if (!Object.hasOwn(definitions, key)) {
          return `statistics.measure gives ${key}, which no report would show. Add it to statistics.definitions, or mend its name`;
        }
        return value === undefined || Number.isFinite(value)
          ? undefined
          : `statistics.measure gives ${typeof value === 'number' ? value : shown(value)} for ${key}. Give a number, or leave it out`;
      });
    });
  },
};

const audience: Check = {
  name: 'audience',
  run: (position) =>
    position.rules.hidden &&
    eachMove(position, (move, seat) => {
      const told = position.rules.hidden?.audience(position.state, seat, move);
      if (isAudience(told)) return undefined;
      return `hidden.audience gives ${shown(told)}. It must return 'all' or a list of seats`;
    }),
};

const sample: Check = {
  name: 'sample',
  run({ rules, state, actors, rng }) {
    const { hidden } = rules;
    if (!hidden) return undefined;
    return firstProblem(actors, (seat) => {
      const view = cloneData(rules.view(state, seat));
      const invented = hidden.sample(cloneData(view), seat, rng);
      const lost = lostInJson('The state that hidden.sample gives', invented);
      if (lost) return lost;
      const path = firstDifference(view, rules.view(invented, seat));
      if (path) {
        return `hidden.sample gives seat ${seat} a different view${atPath(path)}. If that is a secret, the view gives it away: leave it out. If not, sample must copy it from the view`;
      }
      return sameData(listMoves(rules, state, seat), listMoves(rules, invented, seat))
        ? undefined
        : `hidden.sample gives seat ${seat} different legal moves, so they depend on a secret. Put what they depend on into the view, and have sample copy it`;
    });
  },
};

/** Simpler checks come first, so that a fault is told by its own name. */
export const POSITION_CHECKS: readonly Check[] = [
  json,
  readOnly,
  nextIsActor,
  notation,
  duplicateMoves,
  fastMoves,
  awaited,
  evaluate,
  statistics,
  audience,
  sample,
];
