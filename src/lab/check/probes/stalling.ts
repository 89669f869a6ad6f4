// Random play ends most games that players could keep going for ever. This looks for a way to stall.
import { digest } from '../../../engine/digest.ts';
import { cloneData } from '../../../engine/json.ts';
import { Rng } from '../../../engine/rng.ts';
import { Stepper } from '../../../engine/stepper.ts';
import { ENDLESS_AFTER } from '../../../engine/turns.ts';
import { warning, type Finding } from '../finding.ts';
import { allSeats } from '../position.ts';
import { beginGame, nextTurn, noted, type Subject } from '../subject.ts';
import { record } from './recording.ts';

const SURVEYED = 4;
const SURVEY_LENGTH = 100;
/** A pass is nearly always legal, so each seat tries each of its commonest moves. */
const HABITS = 12;
const LONGEST_ROUND = 200;

export function stalling(subject: Subject): Finding[] {
  const { rules, watch } = subject;
  if (rules.moveLimit !== undefined) return [];
  const ranks = watch(() => commonestMoves(subject));
  const habits = Math.min(HABITS, Math.max(...ranks.map(({ size }) => size)));
  // A pass may become legal only once the game is under way.
  for (const warmUp of [0, 2 * rules.seats + 4]) {
    for (let habit = 0; habit < habits; habit++) {
      const found = watch(() => stall(subject, ranks, habit, warmUp));
      if (found) return [found];
    }
  }
  return [];
}

/** For each seat, the digests of its moves, with their rank by how often they are legal. */
function commonestMoves(subject: Subject): Map<number, number>[] {
  const { rules } = subject;
  const counts = allSeats(rules).map(() => new Map<number, number>());
  for (let index = 0; index < SURVEYED; index++) {
    const { steps } = record(subject, index, SURVEY_LENGTH);
    for (const [at, { turn }] of steps.entries()) {
      if (!turn) continue;
      const moves: unknown[] = [];
      rules.moves(steps[at - 1].state, turn.seat, moves);
      // Of moves that are equally common, a pass is usually listed first or last.
      for (const code of new Set([moves.at(-1), ...moves].map((move) => digest(move)))) {
        counts[turn.seat].set(code, (counts[turn.seat].get(code) ?? 0) + 1);
      }
    }
  }
  return counts.map((ofSeat) => {
    const sorted = [...ofSeat].sort(([, one], [, other]) => other - one);
    return new Map(sorted.map(([code], rank) => [code, rank]));
  });
}

/** Every seat makes its move of rank `habit` whenever it can, and else its commonest. */
function stall(subject: Subject, ranks: Map<number, number>[], habit: number, warmUp: number) {
  const { rules, trail, opening } = subject;
  const seed = beginGame(subject, 0);
  const chooser = new Rng(`${seed}/stall`);
  const stepper = Stepper.start(rules, new Rng(seed));
  const start = opening.length + warmUp;
  const movers: number[] = [];
  /** When each state came up, since chance last played a part. */
  const seen = new Map<number, number>();
  let round: number | undefined;
  while (round === undefined && stepper.length < ENDLESS_AFTER) {
    if (stepper.outcome) return undefined;
    const rankOf = (seat: number, move: unknown) => {
      const rank = ranks[seat].get(digest(move)) ?? Infinity;
      return rank === habit ? -1 : rank;
    };
    const habitual = (seat = stepper.nextActor) => {
      const moves = stepper.moves(seat);
      const order = moves.map((move) => rankOf(seat, move));
      const best = order.reduce((least, rank) => Math.min(least, rank));
      return noted(subject, stepper.state, { seat, move: moves[order.indexOf(best)] });
    };
    const turn = stepper.length < start ? nextTurn(subject, stepper.state, chooser) : habitual();
    stepper.step(turn.seat, cloneData(turn.move));
    movers.push(digest(turn));
    if (stepper.draws.length > 0 || stepper.length <= start) seen.clear();
    if (stepper.length > start + LONGEST_ROUND) continue;
    const code = digest(stepper.state);
    const earlier = seen.get(code);
    if (earlier !== undefined) round = stepper.length - earlier;
    seen.set(code, stepper.length);
  }
  // Rolling a die for ever and never banking is no pass: whose turn it is then follows no pattern.
  round ??= periodOf(movers);
  if (round === undefined || stepper.outcome) return undefined;
  const cycle = [...new Set(trail.moves.slice(-round))].sort().slice(0, 6).join(' ');
  const message = `The game never ends if every seat keeps playing ${cycle}, and it has no moveLimit. Bots that are behind will do so, and stop a run. End the game when all have passed or a position repeats, or declare a moveLimit`;
  return warning('stalling', message, { seed, moves: trail.moves.slice(0, start + 2 * round) });
}

function periodOf(turns: readonly number[]): number | undefined {
  const tail = turns.slice(-5 * LONGEST_ROUND);
  for (let period = 1; period <= LONGEST_ROUND; period++) {
    if (tail.every((turn, at) => at < period || turn === tail[at - period])) return period;
  }
  return undefined;
}
