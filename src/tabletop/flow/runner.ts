import type { Seat } from '../../engine/rules.ts';
import type { Deed } from '../actions/deed.ts';
import type { Question } from '../actions/lister.ts';
import type { Path } from '../actions/paths.ts';
import type { Performer } from '../actions/performer.ts';
import type { Inventory } from '../parts/inventory.ts';
import type { Stage } from '../stage.ts';
import { range } from '../lists.ts';
import { cloneFlow, type Flow } from '../state.ts';
import type { Agenda } from './agenda.ts';
import { ENDLESS, Program, questionOf, type Instruction } from './program.ts';
import { scoresOf, sidesOf, type Scoring } from './scoring.ts';
import type { Steps } from './types.ts';

/** So many steps without a choice are taken for a loop that never ends. */
const MOST_STEPS = 100_000;
const NO_SEATS: readonly Seat[] = [];

const isOut = ({ out }: Flow, seat: Seat) => out.length > 0 && out.includes(seat);

export interface Course extends Scoring {
  readonly setup?: () => void;
  /** The steps of one round. Rounds go on until the game ends. */
  readonly round: Steps;
  /** It ends after so many rounds, with the reason `rounds`. */
  readonly rounds?: number;
  /** Asked after each round. If it holds, the game ends with the reason `goal`. */
  readonly until?: () => boolean;
}

/** Moves the flow on, from one choice to the next. */
export class Runner {
  readonly program: Program;
  /** For each seat, a list of it alone. */
  private readonly alone: readonly (readonly Seat[])[];
  private readonly first: Flow;

  constructor(
    private readonly stage: Stage,
    private readonly inventory: Inventory,
    private readonly agenda: Agenda,
    private readonly deeds: readonly Deed[],
    private readonly performer: Performer,
    private readonly course: Course,
  ) {
    this.program = new Program(course.round, deeds);
    this.alone = stage.seats.map((seat) => [seat]);
    const { counts, queues } = this.program;
    this.first = {
      ...{ at: 0, round: 1, turn: 0, first: 0, isEnding: false },
      counts: range(1, counts).map(() => 0),
      queues: range(1, queues).map(() => []),
      ...{ tasks: [], waiting: [], committed: [], out: [], outcome: null },
    };
  }

  freshFlow(): Flow {
    return cloneFlow(this.first);
  }

  start(): void {
    const { stage, agenda, performer } = this;
    agenda.ending = undefined;
    for (const pile of this.inventory.shuffled) pile.shuffle();
    performer.settle();
    performer.run(this.course.setup, 0, undefined);
    stage.state.flow.turn = this.opener(stage.state.flow);
    this.advance();
  }

  /** What the waiting seats are asked. */
  get question(): Question {
    const { at, tasks } = this.stage.state.flow;
    const asked = tasks.length === 0 && this.program.instructions[at].question;
    if (asked) return asked;
    const deeds = tasks[0].actions.map((number) => this.deeds[number]);
    return questionOf(this.deeds, deeds, tasks[0].mode === 'may');
  }

  /** Makes a legal move. A pass has no path. */
  play(question: Question, seat: Seat, path: Path | undefined): void {
    const { performer, stage } = this;
    const { flow, chosen } = stage.state;
    this.agenda.ending = undefined;
    if (path?.choice || question.isTogether) chosen[seat] = path?.text ?? question.pass;
    if (path?.choice) return;
    if (question.isTogether) {
      flow.waiting = flow.waiting.filter((other) => other !== seat);
      flow.committed = stage.seats.filter((one) => one === seat || flow.committed.includes(one));
      if (flow.waiting.length > 0) return;
      flow.committed = NO_SEATS;
      flow.at++;
      performer.performAll(question);
    } else {
      const task = flow.tasks.length > 0 ? flow.tasks[0] : undefined;
      const { slot, times } = this.program.instructions[flow.at];
      chosen[seat] = null;
      if (task) flow.tasks = flow.tasks.slice(1);
      else if (!path) flow.at++;
      else if (times < ENDLESS) flow.counts[slot]++;
      performer.perform(question, path, seat, task);
      performer.settle();
    }
    this.advance();
  }

  private advance(): void {
    const { stage, agenda, performer } = this;
    const { flow } = stage.state;
    for (let steps = 0; steps < MOST_STEPS; steps++) {
      if (flow.out.length > 0 && !agenda.ending) this.lookForSurvivors();
      if (agenda.ending) return this.finish(agenda.ending);
      if (flow.tasks.length === 0) {
        if (this.follow(this.program.instructions[flow.at], flow)) return;
        continue;
      }
      const [task] = flow.tasks;
      if (task.mode !== 'later' && !flow.out.includes(task.seat)) {
        flow.waiting = this.alone[task.seat];
        return;
      }
      flow.tasks = flow.tasks.slice(1);
      if (task.mode === 'later') performer.run(this.deeds[task.actions[0]].effect, task.seat, task);
    }
    throw new Error(`The flow made ${MOST_STEPS} steps without a choice or an end`);
  }

  /** Returns whether seats must now choose. */
  private follow({ op, to, slot, times, run, test, who }: Instruction, flow: Flow): boolean {
    const { turn } = flow;
    let jumps = false;
    switch (op) {
      case 'run':
        this.performer.run(run, turn, undefined);
        break;
      case 'skip':
        jumps = !test?.(turn);
        break;
      case 'reset':
        flow.counts[slot] = 0;
        jumps = true;
        break;
      case 'act':
        if (flow.counts[slot] >= times || flow.isEnding || isOut(flow, turn) || test?.(turn)) break;
        flow.waiting = this.alone[turn];
        return true;
      case 'together':
        flow.waiting = flow.isEnding ? NO_SEATS : this.seatsOf(who, flow).toSorted((a, b) => a - b);
        if (flow.waiting.length > 0) return true;
        break;
      case 'repeat':
        jumps = flow.counts[slot] < times && !flow.isEnding && !test?.(turn);
        if (times < ENDLESS) flow.counts[slot]++;
        break;
      case 'seat':
        flow.queues[slot].push(turn);
        this.enqueue(flow.queues[slot], who, flow);
        jumps = true;
        break;
      case 'turn':
        jumps = this.beginTurn(flow.queues[slot], flow, test, who);
        break;
      case 'round':
        this.endRound(flow);
        jumps = true;
    }
    flow.at = jumps ? to : flow.at + 1;
    return false;
  }

  private seatsOf(who: Instruction['who'], { first, turn, out }: Flow): Seat[] {
    if (!who) return this.stage.playingFrom(first);
    return who(turn).filter((seat) => !out.includes(this.stage.checkSeat(seat)));
  }

  private enqueue(queue: Seat[], who: Instruction['who'], flow: Flow): void {
    const seats = this.seatsOf(who, flow);
    for (let place = seats.length - 1; place >= 0; place--) queue.push(seats[place]);
  }

  /** Returns whether there is another. */
  private beginTurn(
    queue: Seat[],
    flow: Flow,
    until: Instruction['test'],
    who: Instruction['who'],
  ): boolean {
    const { stage } = this;
    flow.isEnding = false;
    const isOver = until?.(flow.turn) ?? false;
    while (queue.length > 1 && isOut(flow, queue[queue.length - 1])) queue.pop();
    if (until && !isOver && queue.length === 1) this.enqueue(queue, who, flow);
    if (isOver) queue.length = 1;
    const isTurn = queue.length > 1;
    flow.turn = queue.pop() ?? flow.turn;
    if (isTurn && stage.emit) stage.tell(stage.everyone, { type: 'turn', seat: flow.turn });
    return isTurn;
  }

  private opener(flow: Flow): Seat {
    return isOut(flow, flow.first) ? (this.stage.playingFrom(flow.first).at(0) ?? 0) : flow.first;
  }

  private endRound(flow: Flow): void {
    const { course, agenda, stage } = this;
    flow.isEnding = false;
    if (course.until?.()) return agenda.end('goal');
    if (flow.round >= (course.rounds ?? Infinity)) return agenda.end('rounds');
    flow.round++;
    flow.turn = this.opener(flow);
    if (stage.emit) stage.log(`Round ${flow.round} begins.`);
  }

  private lookForSurvivors(): void {
    const { out } = this.stage.state.flow;
    const sides = sidesOf(this.course, this.stage);
    const left = sides.filter((seats) => seats.some((seat) => !out.includes(seat)));
    if (left.length < Math.min(2, sides.length)) this.agenda.end('elimination');
  }

  private finish({ reason, winners }: NonNullable<Agenda['ending']>): void {
    const { stage } = this;
    const { state, rng, emit } = stage;
    stage.enter(state);
    state.flow.outcome = { scores: scoresOf(this.course, stage, winners), reason };
    stage.enter(state, rng, emit);
    state.flow.waiting = NO_SEATS;
    state.flow.tasks = [];
    state.memories = null;
  }
}
