import type { Observation } from '../../../engine/bot.ts';
import type { Rules } from '../../../engine/rules.ts';
import type { Advice, Share } from '../answer.ts';
import type { Form, Strategy } from './form.ts';
import type { InformationSets } from './sequence-form.ts';

/** Where best play never leads, a seat's own moves still say which of its pasts is likelier. */
const OFF_PATH = 1e-6;
const MOST_ADVICE = 50_000;

/**
 * A strategy as a bot or a reader can use it: from the view alone. Where one view stands for several
 * pasts, their moves are mixed by how often each comes up.
 */
export class BySight {
  /** A sight that stands for several pasts, if there is one. */
  readonly forgetful: number | undefined;
  private readonly sights = new Map<number, { frequency: number; weights: number[] }>();

  constructor(
    private readonly sets: InformationSets,
    private readonly form: Form,
    strategy: Strategy,
  ) {
    const { firsts, parents } = form;
    const frequencies = form.frequencies(strategy);
    const plan = form.planOf(strategy);
    for (let set = 0; set < parents.length; set++) {
      const sight = sets.sights.get(set);
      const own = strategy.subarray(firsts[set], firsts[set + 1]);
      const known = this.sights.get(sight);
      if (known && own.length > 1) this.forgetful ??= sight;
      const entry = known ?? { frequency: 0, weights: Array<number>(own.length).fill(0) };
      const weight = frequencies[set] + OFF_PATH * (plan[parents[set]] + OFF_PATH);
      own.forEach((probability, place) => (entry.weights[place] += weight * probability));
      entry.frequency += frequencies[set];
      this.sights.set(sight, entry);
    }
  }

  /** What playing by sight comes to, at every information set. */
  get strategy(): Strategy {
    const { firsts, parents, sequences } = this.form;
    const weights = new Float64Array(sequences);
    for (let set = 0; set < parents.length; set++) {
      weights.set(this.sights.get(this.sets.sights.get(set))?.weights ?? [], firsts[set]);
    }
    return this.form.normalised(weights);
  }

  play(observation: Observation): Share[] | undefined {
    const entry = this.sights.get(this.sets.findSight(observation));
    const moves = this.sets.ordered(observation.moves).map(({ move }) => move);
    return entry && sharesOf(moves, entry.weights);
  }

  advice({ notation }: Rules): Advice[] {
    const choices = [...this.sights].filter(([, { weights }]) => weights.length > 1);
    choices.sort(([, a], [, b]) => b.frequency - a.frequency);
    return choices.slice(0, MOST_ADVICE).map(([sight, { frequency, weights }]) => {
      const { seat, view, moves } = this.sets.sightAt(sight);
      const shares = sharesOf(moves, weights).map(({ move, probability }) => {
        return { move: notation.format(move), probability };
      });
      return { seat, view, frequency: Math.min(1, frequency), moves: shares };
    });
  }
}

function sharesOf(moves: readonly unknown[], weights: readonly number[]): Share[] {
  const total = weights.reduce((sum, weight) => sum + weight);
  return moves.map((move, place) => ({ move, probability: weights[place] / total }));
}
