// `cutoff.evaluate` is a guess, so only its worst slips can be told: a blind one and a backward one.
import jStat from 'jstat';
import { cloneData } from '../../../engine/json.ts';
import { Rng } from '../../../engine/rng.ts';
import type { Cutoff, Seat } from '../../../engine/rules.ts';
import { Stepper } from '../../../engine/stepper.ts';
import { scoredSeats } from '../../../engine/turns.ts';
import { warning, type Finding, type Where } from '../finding.ts';
import { isObject, valueAt } from '../plain-data.ts';
import { beginGame, nextTurn, type Subject } from '../subject.ts';

/** For each game that was asked for. */
const GAMES = 4;
const MOVES = 1000;
const MOST_GAMES = 200;
/** In standard errors. Several seats are tested, and a false alarm must be rare. */
const SURE = 3.5;

interface Guess extends Where {
  readonly guessed: readonly number[];
  readonly scores: readonly number[];
}

export function misleadingCutoff(subject: Subject): Finding[] {
  const { rules, watch, trail } = subject;
  const { cutoff } = rules;
  if (!cutoff) return [];
  const byMover = new Map<Seat, Guess[]>();
  const sight = { readsState: false, wasAsked: false };
  let budget = MOVES * subject.games;
  for (let index = 0; index < Math.min(MOST_GAMES, GAMES * subject.games) && budget > 0; index++) {
    for (const [mover, guess] of watch(() => lastGuesses(subject, cutoff, index, sight))) {
      byMover.set(mover, [...(byMover.get(mover) ?? []), guess]);
    }
    budget -= trail.moves.length;
  }
  if (sight.wasAsked && !sight.readsState) {
    const message = `cutoff.evaluate never looks at the state, so search sees no difference between moves unless the game ends within its playouts. Work each seat's likely score out from the state, or leave cutoff out`;
    return [warning('cutoff', message, { seed: trail.seed, moves: subject.opening })];
  }
  for (const [mover, guesses] of byMover) {
    for (const seat of guesses.length > SURE * SURE ? scoredSeats(rules) : []) {
      const [guessed, scored] = [
        guesses.map((one) => one.guessed[seat]),
        guesses.map((one) => one.scores[seat]),
      ];
      if (!(jStat.corrcoeff(guessed, scored) * Math.sqrt(guesses.length - 1) < -SURE)) continue;
      const errors = guessed.map((guess, at) => Math.abs(guess - scored[at]));
      const worst = guesses[errors.indexOf(Math.max(...errors))];
      const message = `cutoff.evaluate is backwards when seat ${mover} is to move: the more it gives seat ${seat}, the less that seat went on to score in ${guesses.length} random games. List the scores by seat, from seat 0, whoever is to move, with 1 for a win`;
      return [warning('cutoff', message, worst)];
    }
  }
  return [];
}

/** Plays a random game. If it finishes, returns the guess at each seat's last move in it. */
function lastGuesses(
  subject: Subject,
  cutoff: Cutoff<unknown>,
  index: number,
  sight: { readsState: boolean; wasAsked: boolean },
): [Seat, Guess][] {
  const { rules, trail } = subject;
  const seed = beginGame(subject, index);
  const chooser = new Rng(`${seed}/cutoff`);
  const stepper = Stepper.start(rules, new Rng(seed));
  const { state } = stepper;
  const last = new Map<Seat, { guessed: readonly number[]; length: number }>();
  while (!stepper.botOutcome && stepper.length < MOVES) {
    const given = sight.readsState ? state : noticing(state, () => (sight.readsState = true));
    sight.wasAsked = true;
    last.set(stepper.nextActor, { guessed: [...cutoff.evaluate(given)], length: stepper.length });
    const { seat, move } = nextTurn(subject, state, chooser);
    stepper.step(seat, cloneData(move));
  }
  const scores = stepper.outcome?.scores;
  if (!scores) return [];
  return [...last].map(([mover, { guessed, length }]) => [
    mover,
    { guessed, scores, seed, moves: trail.moves.slice(0, length) },
  ]);
}

/** A stand-in that tells when it is read. A Proxy would do, but `structuredClone` refuses one. */
function noticing(state: unknown, onRead: () => void): unknown {
  const copy = cloneData(state);
  if (!isObject(copy)) return copy;
  for (const key of Object.keys(copy)) {
    const value = valueAt(copy, [key]);
    Reflect.defineProperty(copy, key, {
      get() {
        onRead();
        return value;
      },
    });
  }
  return copy;
}
