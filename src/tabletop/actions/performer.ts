import type { Seat } from '../../engine/rules.ts';
import type { Agenda } from '../flow/agenda.ts';
import type { Inventory } from '../parts/inventory.ts';
import type { Stage } from '../stage.ts';
import type { Task } from '../state.ts';
import { capital, seatText } from '../words.ts';
import { call, type Call } from './deed.ts';
import { concealedIn, failsToFollow, noteVoid } from './discretion.ts';
import type { Lister, Question } from './lister.ts';
import type { Path } from './paths.ts';
import { sentenceOf } from './sentence.ts';
import type { Uses } from './uses.ts';

/** Runs effects, and tells of them. */
export class Performer {
  /** The counters as viewers were last told of them. */
  private told: readonly number[] = [];

  constructor(
    private readonly stage: Stage,
    private readonly inventory: Inventory,
    private readonly agenda: Agenda,
    readonly lister: Lister,
    private readonly uses: Uses,
  ) {}

  /** Comes before a move whose events are wanted. */
  noteCounters(): void {
    this.told = this.stage.state.numbers.slice();
  }

  run(effect: Call<void> | undefined, me: Seat, task: Task | undefined): void {
    this.agenda.begin(me, task);
    if (task) effect?.(me, ...this.stage.givenBy(task));
    else effect?.(me);
    this.settle();
  }

  /** A whole action, or with no path a pass. */
  perform(question: Question, path: Path | undefined, seat: Seat, task: Task | undefined): void {
    const { stage, agenda } = this;
    if (path) {
      const isVoid = stage.state.memories !== null && failsToFollow(path, seat);
      if (stage.emit || isVoid) this.announce(path, seat, task, isVoid);
      this.uses.count(path, seat);
    } else if (stage.emit && question.pass !== 'done') {
      const isSecret = question.deeds.some((deed) => deed.isSecret);
      stage.log(
        `${seatText(seat)} passes.`,
        isSecret ? 1 << seat : stage.everyone,
        secretText(seat),
      );
    }
    agenda.begin(seat, task);
    if (!path) question.deeds[0].otherwise?.(seat, ...stage.givenBy(task));
    else if (path.deed.effect) call(path.deed.effect, seat, path.chosen);
  }

  /** What the seats chose together. Counters are told only at the end, so a tally shows no one's vote. */
  performAll(question: Question): void {
    const { stage, lister } = this;
    const { chosen, flow } = stage.state;
    const made = stage.playingFrom(flow.first).flatMap((seat) => {
      const move = chosen[seat];
      if (move === null) return [];
      return { seat, path: move === question.pass ? undefined : lister.find(move, seat) };
    });
    chosen.fill(null);
    for (const { seat, path } of made) {
      const { tasks } = flow;
      flow.tasks = [];
      this.perform(question, path, seat, undefined);
      flow.tasks = [...tasks, ...flow.tasks];
    }
    this.settle();
  }

  /** The places of the choices that the others aren't told. */
  concealed(path: Path, seat: Seat, task: Task | undefined): number[] {
    const { agenda } = this;
    const { ending } = agenda;
    const places = concealedIn(this.stage, path, seat, () => {
      agenda.begin(seat, task);
      if (path.deed.effect) call(path.deed.effect, seat, path.chosen);
    });
    agenda.ending = ending;
    return places;
  }

  /** Follows every effect. */
  settle(): void {
    const { stage, inventory, told } = this;
    inventory.refill();
    if (!stage.emit) return;
    for (const { part, seat } of inventory.counters) {
      const { value, key: counter, label } = part;
      const by = value - told[part.number];
      if (by === 0) continue;
      stage.tell(stage.everyone, { type: 'count', counter, value, by });
      if (seat !== undefined) stage.log(`${capital(label)}: ${value} (${by > 0 ? '+' : ''}${by}).`);
    }
    this.noteCounters();
  }

  private announce(path: Path, seat: Seat, task: Task | undefined, isVoid: boolean): void {
    const { stage } = this;
    const { flow } = stage.state;
    const { tasks } = flow;
    // Conditions are judged as they were when the choice was made.
    if (task) flow.tasks = [task, ...tasks];
    const concealed = this.concealed(path, seat, task);
    flow.tasks = tasks;
    this.agenda.begin(seat, task);
    const isTold = concealed.length === 0 && !path.deed.isSecret;
    if (isVoid && isTold) noteVoid(stage, path, seat);
    if (!stage.emit) return;
    if (isTold) return stage.log(sentenceOf(path, seat));
    const others = path.deed.isSecret ? secretText(seat) : sentenceOf(path, seat, concealed);
    stage.log(sentenceOf(path, seat), 1 << seat, others);
  }
}

const secretText = (seat: Seat) => `${seatText(seat)} chooses in secret.`;
