import { mix } from '../../../engine/digest.ts';
import { cloneData } from '../../../engine/json.ts';
import { Rng, type RngState } from '../../../engine/rng.ts';
import type { Rules, Visibility } from '../../../engine/rules.ts';
import { Stepper } from '../../../engine/stepper.ts';
import type { Where } from '../finding.ts';
import { beginGame, nextTurn, type Subject, type Turn } from '../subject.ts';

/** An Rng that counts its numbers, can change one of them, and notices a shuffle. */
export class Tape extends Rng {
  drawn = 0;
  /** Which of the numbers to change. */
  changes = -1;
  /** The most items that one shuffle had, by `shuffle` or by a loop of the author's own. */
  shuffled = 0;
  private lastCount = 0;
  private run = 0;

  override bits(): number {
    const bits = super.bits();
    return this.drawn++ === this.changes ? mix(bits, 1) : bits;
  }

  override int(count: number): number {
    this.run = Math.abs(count - this.lastCount) === 1 ? this.run + 1 : 1;
    this.lastCount = count;
    if (this.run >= 4) this.shuffled = Math.max(this.shuffled, this.run + 1);
    return super.int(count);
  }

  override shuffle<T>(items: T[]): T[] {
    this.shuffled = Math.max(this.shuffled, items.length);
    return super.shuffle(items);
  }
}

/** The set-up, which has no turn, or one move. */
export interface Step {
  readonly turn: Turn | undefined;
  readonly rngBefore: RngState;
  readonly drawn: number;
  readonly shuffled: number;
  readonly events: readonly { readonly event: unknown; readonly visibility: Visibility }[];
  /** After the step. Nothing may change it. */
  readonly state: unknown;
}

export interface Recording {
  readonly seed: string;
  readonly moves: readonly string[];
  /** The step at an index comes after that many moves. */
  readonly steps: readonly Step[];
}

export const whereIn = ({ seed, moves }: Recording, at: number): Where => ({
  seed,
  moves: moves.slice(0, at),
});

/** Makes a step on a copy of the state. Returns it, with where the Rng then stands. */
export function takeStep(
  rules: Rules,
  before: unknown,
  turn: Turn | undefined,
  rngBefore: RngState,
  changes = -1,
): Step & { readonly rngAfter: RngState } {
  const tape = Object.assign(new Tape(''), { changes });
  tape.restore(rngBefore);
  const events: Step['events'][number][] = [];
  const stepper = turn ? new Stepper(rules, cloneData(before), tape) : Stepper.start(rules, tape);
  if (turn) {
    stepper.step(turn.seat, cloneData(turn.move), (event, visibility) => {
      events.push(cloneData({ event, visibility }));
    });
  }
  const { drawn, shuffled } = tape;
  return { turn, rngBefore, drawn, shuffled, events, state: stepper.state, rngAfter: tape.save() };
}

/** The start of a random game. */
export function record(subject: Subject, index: number, length: number): Recording {
  const { rules, trail, opening } = subject;
  const seed = beginGame(subject, index);
  const chooser = new Rng(`${seed}/record`);
  let step = takeStep(rules, undefined, undefined, new Rng(seed).save());
  const steps = [step];
  const most = opening.length + Math.min(length, rules.moveLimit ?? length);
  while (steps.length <= most && !rules.outcome(step.state)) {
    step = takeStep(rules, step.state, nextTurn(subject, step.state, chooser), step.rngAfter);
    steps.push(step);
  }
  return { seed, moves: trail.moves, steps };
}
