// Learns an evaluation from a bot's games against itself, in which the bot judges by the last one.
import { engine } from '../../bench/parts/built.ts';
import type { ValueWeights } from '../../src/ai/index.ts';
import type { Rng, Seat } from '../../src/engine/index.ts';
import { Fit, type Example } from './fit.ts';

export interface Step {
  /** The position, perhaps turned or as several seats see it. Each is to give its seat's score. */
  readonly examples: readonly { readonly example: Example; readonly seat: Seat }[];
  /** The first seat's score, as search put it. */
  readonly searched: number;
  /** Whether a random move followed, so that the game's end says little of this position. */
  readonly strayed?: boolean;
}

export interface Syllabus {
  readonly inputs: number;
  readonly units: number;
  readonly rounds: number;
  gamesIn(round: number): number;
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
    for (let game = 0; game < syllabus.gamesIn(round); game++) {
      const steps: Step[] = [];
      setTargets(steps, play(rng, steps), round === 0 ? 0.9 : syllabus.lookAhead);
      for (const { examples } of steps) fresh.push(...examples.map(({ example }) => example));
      positions += steps.length;
    }
    if (recent.push(fresh) > Math.min(REPLAY.rounds, 1 + round / 2)) recent.shift();
    const rate = RATE * (1.1 - round / syllabus.rounds);
    const error = fit.learn(recent.flat(), REPLAY.passes * positions, rate, syllabus.decay);
    console.error(`${seed}, round ${round + 1} of ${syllabus.rounds}: error ${error.toFixed(3)}`);
  }
  return fit.stored;
}

function setTargets(steps: readonly Step[], score: number, lookAhead: number): void {
  let target = score;
  for (const { examples, searched, strayed } of steps.toReversed()) {
    target = strayed ? searched : searched + lookAhead * (target - searched);
    for (const { example, seat } of examples) example.target = seat === 0 ? target : 1 - target;
  }
}
