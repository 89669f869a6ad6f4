// Learns an evaluation from a bot's games against itself, in which the bot judges by the last one.
import { engine } from '../../bench/parts/built.ts';
import type { ValueWeights } from '../../src/ai/index.ts';
import type { Rng, Seat } from '../../src/engine/index.ts';
import { Fit, type Example } from './fit.ts';

export interface Step {
  /** The position, once for each of its symmetries that is to be learned. */
  readonly examples: readonly Example[];
  /** Whose score the evaluation gives. */
  readonly seat: Seat;
  /** What search made of it, for that seat. Without it, the evaluation's own guess serves. */
  readonly searched?: number;
  /** Whether a random move followed, so that the game's end says little of this position. */
  readonly strayed?: boolean;
}

export interface Syllabus {
  readonly inputs: number;
  readonly units: number;
  readonly rounds: number;
  readonly gamesPerRound: number;
  /** How much of a position's target comes from the next one's, as the λ of TD(λ). */
  readonly lookAhead: number;
  readonly decay: number;
  /** Gives a function that plays one game, and returns the first seat's score. */
  player(weights: ValueWeights, round: number): (rng: Rng, steps: Step[]) => number;
}

/** It learns from the games of so many rounds, and sees each new position about so often. */
const REPLAY = { rounds: 6, passes: 6 };
const RATE = 0.004;

export function learnBySelfPlay(syllabus: Syllabus, seed: string): ValueWeights {
  const rng = new engine.Rng(seed);
  const fit = new Fit(syllabus.inputs, syllabus.units, rng);
  const recent: Example[][] = [];
  for (let round = 0; round < syllabus.rounds; round++) {
    const play = syllabus.player(fit.stored, round);
    const fresh: Example[] = [];
    let positions = 0;
    for (let game = 0; game < syllabus.gamesPerRound; game++) {
      const steps: Step[] = [];
      setTargets(steps, play(rng, steps), fit, round === 0 ? 0.9 : syllabus.lookAhead);
      for (const { examples } of steps) fresh.push(...examples);
      positions += steps.length;
    }
    if (recent.push(fresh) > Math.min(REPLAY.rounds, 1 + round / 2)) recent.shift();
    const rate = RATE * (1.1 - round / syllabus.rounds);
    const error = fit.learn(recent.flat(), REPLAY.passes * positions, rate, syllabus.decay);
    console.error(`${seed}, round ${round + 1} of ${syllabus.rounds}: error ${error.toFixed(3)}`);
  }
  return fit.stored;
}

function setTargets(steps: readonly Step[], score: number, fit: Fit, lookAhead: number): void {
  let later = score;
  for (const { examples, seat, searched, strayed } of steps.toReversed()) {
    const turned = (value: number) => (seat === 0 ? value : 1 - value);
    const guess = searched ?? fit.judge(examples[0]);
    const blend = strayed ? guess : guess + lookAhead * (turned(later) - guess);
    for (const example of examples) example.target = searched === undefined ? turned(later) : blend;
    later = turned(blend);
  }
}
