// A worker's part in learning: it plays the policy against itself, and says how the weights should move.
import { Rng } from '../../engine/rng.ts';
import { dot, type Policy } from './policy.ts';
import { playDeal, type Chooser, type Table } from './self-play.ts';
import { Tape } from './tape.ts';

/** Each deal is played this often. Its other games tell the critic how good the deal itself was. */
export const GAMES_A_DEAL = 4;
/** How far ahead a choice is judged by results and not by the critic: in choices, and as a share of them. */
const HORIZON = { least: 6, share: 0.6 };
/** Without chance, self-play would keep to a few lines. So this share of deals opens at random. */
const RANDOM_OPENINGS = 0.5;
/** Gradients are rounded to multiples of this, so that their sum is exact in any order. */
const GRAIN = 2 ** -16;

export interface Drill {
  /** Gradients are rounded for so many deals at a time, so a job must hold whole slices. */
  readonly slice: number;
  /** No game with a higher number is played. */
  readonly lastGame: number;
  /** How strongly the policy is kept from settling on one move. */
  readonly entropyBonus: number;
  /** The most choices that a random opening makes. */
  readonly longestOpening: number;
  /** The range and spread of recent rewards. */
  readonly rewards: { readonly low: number; readonly high: number; readonly deviation: number };
}

export interface Experience {
  readonly gradient: Float64Array;
  readonly games: number;
  readonly choices: number;
  readonly work: number;
  /** Of every seat that had a choice in every game, in the order of play. */
  readonly rewards: number[];
}

export function practise(table: Table, policy: Policy, drill: Drill, from: number, to: number) {
  const gradient = new Float64Array(policy.weights.length);
  const part = new Float32Array(policy.weights.length);
  const tape = new Tape(policy);
  const chooserFor = (deal: number): Chooser => {
    const opening = new Rng(`${table.seedOf(deal)}/opening`);
    const { chance, hidden } = table.rulesOf(deal);
    const isVaried = !chance && !hidden && opening.chance(RANDOM_OPENINGS);
    let left = isVaried ? 1 + opening.int(drill.longestOpening) : 0;
    return (view, seat, moves, rng) => {
      if (left-- > 0) return opening.int(moves.length);
      const chosen = policy.choose(view, seat, moves, rng);
      tape.record(seat, moves.length, chosen);
      return chosen;
    };
  };
  const experience = { gradient, games: 0, choices: 0, work: 0, rewards: new Array<number>() };
  for (let deal = from; deal < to; deal++) {
    tape.length = policy.work = 0;
    const count = Math.min(GAMES_A_DEAL, drill.lastGame + 1 - deal * GAMES_A_DEAL);
    const games = Array.from({ length: count }, (_, attempt) => {
      const first = tape.length;
      return { first, ...playDeal(table, deal, attempt, chooserFor(deal)), end: tape.length };
    });
    for (const game of games) {
      for (const seat of new Set(tape.seats.slice(game.first, game.end))) {
        const others = games.filter((other) => other !== game);
        const usual = others.reduce((sum, { rewards }) => sum + rewards[seat], 0) / others.length;
        assess(tape, policy, drill, { ...game, seat, usual }, part);
        experience.rewards.push(game.rewards[seat]);
      }
      experience.work += 5000 + 500 * game.length;
    }
    experience.games += count;
    experience.choices += tape.length;
    experience.work += Math.round(policy.work);
    if ((deal + 1 - from) % drill.slice !== 0 && deal + 1 < to) continue;
    for (let place = 0; place < part.length; place++) {
      if (part[place] !== 0) gradient[place] += Math.round(part[place] / GRAIN) * GRAIN;
    }
    part.fill(0);
  }
  return experience;
}

interface Turns {
  readonly seat: number;
  readonly first: number;
  readonly end: number;
  readonly rewards: readonly number[];
  /** The seat's mean reward in the deal's other games. */
  readonly usual: number;
}

/** Goes back through one seat's choices, with generalised advantage estimation against a logistic critic. */
function assess(tape: Tape, policy: Policy, drill: Drill, turns: Turns, gradient: Float32Array) {
  const { weights } = policy;
  const { width, critic, sides } = policy.encoder.sizes;
  const { features, seats } = tape;
  const { seat, first, end } = turns;
  const { low, high, deviation } = drill.rewards;
  const scaled = (reward: number) => (reward - low) / (high - low);
  const row = critic + (seat % sides) * width;
  const usual = Number.isNaN(turns.usual)
    ? 0
    : Math.max(-4, Math.min(4, 4 * scaled(turns.usual) - 2));
  let count = 0;
  for (let choice = first; choice < end; choice++) count += Number(seats[choice] === seat);
  const lambda = 1 - 1 / Math.max(HORIZON.least, count * HORIZON.share);
  const bonus = drill.entropyBonus / Math.sqrt(count);

  const result = scaled(turns.rewards[seat]);
  let target = result;
  for (let choice = end - 1; choice >= first; choice--) {
    if (seats[choice] !== seat) continue;
    const start = choice * width;
    features[start + width - 1] = usual;
    const value = 1 / (1 + Math.exp(-dot(weights, row, features, start, width)));
    const surprise = target - value;
    tape.addGradient(choice, (surprise * (high - low)) / deviation, bonus, gradient);
    for (let column = 0; column < width; column++)
      gradient[row + column] += surprise * features[start + column];
    target = value + lambda * surprise;
  }
}
