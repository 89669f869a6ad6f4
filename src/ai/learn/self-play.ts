import { Rng } from '../../engine/rng.ts';
import type { Rules, Seat } from '../../engine/rules.ts';
import { Stepper } from '../../engine/stepper.ts';
import { unfinishedScores } from '../../engine/turns.ts';
import { discountAfter, levelScore, utility } from '../search/utility.ts';
import { movesToRead, viewToRead } from './reading.ts';

/** Learning gives up a game at this length, however long the rules allow. */
const LONGEST = 3000;

/** Where learning plays. Each deal has rules and a seed, and may be played several times. */
export interface Table {
  rulesOf(deal: number): Rules;
  seedOf(deal: number): string;
  /** Hears of each game as it begins, and of each move before it is made. */
  begin(deal: number): void;
  move(stepper: Stepper, seat: Seat, move: unknown): void;
}

/** Gives the place of the move to make. It is asked only where a scored seat has a choice. */
export type Chooser = (view: unknown, seat: Seat, moves: readonly unknown[], rng: Rng) => number;

export interface Played {
  readonly length: number;
  /** By seat: the score, a little less for a slow win and a little more for a slow loss. */
  readonly rewards: readonly number[];
}

/** Plays one game of a deal. Chance is seeded by the deal alone, and the choices by `attempt` too. */
export function playDeal(
  table: Table,
  deal: number,
  attempt: number,
  choose: Chooser,
  afterChoice?: (stepper: Stepper, seat: Seat) => void,
): Played {
  const rules = table.rulesOf(deal);
  const seed = table.seedOf(deal);
  const rng = new Rng(`${seed}/${attempt}`);
  table.begin(deal);
  const stepper = Stepper.start(rules, new Rng(seed));
  const limit = Math.min(rules.moveLimit ?? Infinity, LONGEST);
  let { outcome } = stepper;
  for (; !outcome && stepper.length < limit; outcome = stepper.outcome) {
    const seat = stepper.nextActor;
    const moves = stepper.moves(seat);
    const isChoice = moves.length > 1 && !rules.unscored?.includes(seat);
    const place = isChoice
      ? choose(
          viewToRead(rules, rules.view(stepper.state, seat)),
          seat,
          movesToRead(rules, moves),
          rng,
        )
      : rng.int(moves.length);
    table.move(stepper, seat, moves[place]);
    stepper.step(seat, moves[place]);
    if (isChoice) afterChoice?.(stepper, seat);
  }
  // Stalling in a game that declares no limit would only end as a fault, so it pays nobody.
  const unfinished = () => unfinishedScores(rules).map((score) => (rules.moveLimit ? score : 0));
  const level = levelScore(rules);
  const { length } = stepper;
  const scores = outcome?.scores ?? unfinished();
  return { length, rewards: scores.map((score) => utility(score, discountAfter(length), level)) };
}
