// A round's nested steps as a flat list with jumps, so that the flow's position is a few numbers.
import type { Seat } from '../../engine/rules.ts';
import { Deed, deedOf } from '../actions/deed.ts';
import type { Question } from '../actions/lister.ts';
import type { Actions, Step, Steps } from './types.ts';

type Op = 'run' | 'skip' | 'reset' | 'act' | 'together' | 'repeat' | 'seat' | 'turn' | 'round';

/** In place of `Infinity`, which would make every count a fraction to the compiler. */
export const ENDLESS = 1_000_000_000;

/** All have the same members, which keeps the loop that runs them quick. */
export interface Instruction {
  readonly op: Op;
  readonly phase: string;
  /** Where it jumps to. */
  to: number;
  /** Its place among the flow's counts, or for turns among its queues. */
  readonly slot: number;
  readonly times: number;
  readonly run: ((me: Seat) => void) | undefined;
  readonly test: ((me: Seat) => boolean) | undefined;
  readonly who: ((me: Seat) => readonly Seat[]) | undefined;
  readonly question: Question | undefined;
}

const SETTINGS: Readonly<Record<string, readonly string[]>> = {
  act: ['times', 'optional', 'until'],
  together: ['who', 'optional'],
  turns: ['who', 'until'],
  repeat: ['times', 'until'],
};

export function questionOf(
  all: readonly Deed[],
  deeds: readonly Deed[],
  isOptional: boolean,
  word = 'pass',
  isTogether = false,
): Question {
  const pass = [word, 'skip', 'decline'].find((one) => all.every(({ name }) => name !== one));
  return { deeds, isOptional, pass: pass ?? 'do-nothing', isTogether };
}

export const deedsOf = (actions: Actions): Deed[] => [...new Set([actions].flat().map(deedOf))];

export class Program {
  readonly instructions: Instruction[] = [];
  counts = 0;
  queues = 0;

  constructor(
    round: Steps,
    private readonly deeds: readonly Deed[],
  ) {
    this.addAll(round, '');
    this.add('round', '');
  }

  get hasTogether(): boolean {
    return this.instructions.some(({ op }) => op === 'together');
  }

  private add(op: Op, phase: string, given: Partial<Instruction> = {}): Instruction {
    const { to = 0, slot = 0, times = 1, run, test, who, question } = given;
    const instruction = { op, phase, to, slot, times, run, test, who, question };
    this.instructions.push(instruction);
    return instruction;
  }

  private addAll(steps: Steps, phase: string): void {
    for (const step of [steps].flat()) this.addStep(step, phase);
  }

  private addStep(given: Step, outer: string): void {
    if (typeof given === 'function') return void this.add('run', outer, { run: given });
    checkStep(given);
    const step = 'name' in given ? { act: given } : given;
    const { instructions, deeds } = this;
    const { phase = outer, when } = step;
    const skip = when && this.add('skip', phase, { test: when });
    if ('together' in step) {
      const question = questionOf(
        deeds,
        deedsOf(step.together),
        step.optional ?? false,
        'pass',
        true,
      );
      this.add('together', phase, { question, who: step.who });
    } else if ('act' in step) {
      const { until: test, times = test ? ENDLESS : 1, optional = times === 'any' } = step;
      const question = questionOf(
        deeds,
        deedsOf(step.act),
        optional,
        times === 1 ? 'pass' : 'done',
      );
      const slot = this.counts++;
      if (times !== 'any') this.add('reset', phase, { slot, to: instructions.length + 1 });
      this.add('act', phase, { slot, question, test, times: times === 'any' ? ENDLESS : times });
    } else {
      const { until: test } = step;
      const isTurns = 'turns' in step;
      const slot = isTurns ? this.queues++ : this.counts++;
      const own = isTurns ? { who: step.who } : { times: step.times ?? (test ? ENDLESS : 1) };
      const entry = this.add(isTurns ? 'seat' : 'reset', phase, { slot, ...own });
      const to = instructions.length;
      this.addAll(isTurns ? step.turns : step.repeat, phase);
      entry.to = instructions.length;
      this.add(isTurns ? 'turn' : 'repeat', phase, { slot, test, to, ...own });
    }
    if (skip) skip.to = instructions.length;
  }
}

/** Rules in JavaScript have had no compiler to catch a slip. */
function checkStep(step: unknown): void {
  if (step instanceof Deed) return;
  const keys = typeof step === 'object' && step !== null ? Object.keys(step) : [];
  const kind = keys.find((key) => Object.hasOwn(SETTINGS, key));
  if (kind === undefined) {
    throw new Error(
      'A step is a function, an action, or an object with act, together, turns or repeat',
    );
  }
  const known = [kind, ...SETTINGS[kind], 'phase', 'when'];
  const stray = keys.find((key) => !known.includes(key));
  if (stray)
    throw new Error(
      `A step with ${kind} has no ${stray}. It may have ${known.slice(1).join(', ')}`,
    );
}
