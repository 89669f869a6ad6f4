import type { Seat } from '../../engine/rules.ts';
import type { Deed } from '../actions/deed.ts';
import { isPiece } from '../pieces.ts';
import { NOBODY, type Stage } from '../stage.ts';
import type { Task } from '../state.ts';

function stored(value: unknown): Task['given'][number] {
  if (isPiece(value)) return { id: value.id };
  if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean')
    return value;
  throw new TypeError(
    `An action can be given a piece, number, word or boolean, not ${String(value)}`,
  );
}

/** What effects ask of the flow: choices out of turn, later effects, other turns and the end. */
export class Agenda {
  /** The seat whose effect is running, and the task that it answers. */
  me: Seat = 0;
  task: Task | undefined = undefined;
  /** Set by `end`, until the effect is over. */
  ending: { reason: string; winners: readonly Seat[] | undefined } | undefined = undefined;
  /** How many of the first tasks the running effects have set. */
  fresh = 0;

  constructor(private readonly stage: Stage) {}

  begin(me: Seat, task: Task | undefined): void {
    this.me = me;
    this.task = task;
    this.fresh = 0;
  }

  get asker(): Seat {
    const { stage } = this;
    const { tasks, turn } = stage.state.flow;
    const isEffect = stage.rng !== undefined && stage.reader === NOBODY;
    return (isEffect ? this.task : tasks.at(0))?.asker ?? turn;
  }

  /** New tasks come before older ones, so that a response to a response is settled first. */
  set(
    seat: Seat,
    deeds: readonly Deed[],
    mode: Task['mode'],
    values: readonly unknown[],
    prompt?: string,
  ): void {
    const needy = deeds.find(({ givens }) => givens > values.length);
    if (needy)
      throw new Error(`${needy.name} must be given ${needy.givens} values, not ${values.length}`);
    const { flow } = this.stage.change();
    const task = {
      ...{ seat: this.stage.checkSeat(seat), actions: deeds.map(({ number }) => number), mode },
      ...{ asker: this.me, depth: (this.task?.depth ?? 0) + 1 },
      ...{ given: values.map(stored), prompt: prompt ?? null },
    };
    flow.tasks = flow.tasks.toSpliced(this.fresh++, 0, task);
  }

  cancel(): void {
    const { flow } = this.stage.change();
    const { task, fresh } = this;
    if (!task) throw new Error('cancel is for the effect of an action that was asked for');
    flow.tasks = flow.tasks.filter(({ depth }, at) => at < fresh || depth !== task.depth);
  }

  end(reason: string, winners?: readonly Seat[]): void {
    this.stage.change();
    this.ending ??= { reason, winners: winners?.map((seat) => this.stage.checkSeat(seat)) };
  }
}
