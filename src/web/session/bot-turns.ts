import type { BotSpec } from '../../ai/index.ts';
import type { Decision, Match, Observation, Seat } from '../../engine/index.ts';
import { sameData } from '../../engine/json.ts';
import type { Occupant } from './seats.ts';
import type { Thinker } from './thinker.ts';

export interface Listener {
  /** Milliseconds until a move may be made. */
  wait(): number;
  considered(seat: Seat, decision: Decision): void;
  failed(error: unknown): void;
}

interface Question {
  readonly seat: Seat;
  readonly bot: BotSpec;
  readonly observation: Observation;
}

/** Puts one question at a time to the thinker, and drops a late answer to an old one. */
export class BotTurns {
  private open: Question | undefined;
  /** What each bot saw when it last had nothing to do. */
  private readonly idle = new Map<Seat, unknown>();

  constructor(
    private readonly match: Match,
    private readonly thinker: Thinker,
    private readonly listener: Listener,
  ) {}

  /** The bot to ask now. One that is already thinking about what it still sees goes on. */
  next(seats: readonly Occupant[]): Seat | undefined {
    const { match, open } = this;
    const { actors, nextActor } = match;
    if (open && seats[open.seat] && actors.includes(open.seat) && this.stands(open)) {
      return open.seat;
    }
    const ready = actors.filter(
      (seat) => seats[seat] && !sameData(this.idle.get(seat), match.view(seat)),
    );
    return ready.find((seat) => seat === nextActor) ?? ready.at(0);
  }

  /** Asks a seat's bot to move. `answered` gets `undefined` if it has nothing to do. */
  prompt(seat: Seat, bot: BotSpec, answered: (decision: Decision | undefined) => void): void {
    const { open, match } = this;
    if (open?.seat === seat && open.bot === bot && this.stands(open)) return;
    const isIdle = ({ move }: Decision) => sameData(move, match.rules.idleMove);
    const view = match.view(seat);
    const wait = (decision: Decision) => (isIdle(decision) ? 0 : this.listener.wait());
    void this.ask({ seat, bot, observation: match.observe(seat) }, wait, (decision) => {
      if (isIdle(decision)) this.idle.set(seat, view);
      else this.idle.delete(seat);
      answered(isIdle(decision) ? undefined : decision);
    });
  }

  advise(question: Question, answered: (decision: Decision) => void): void {
    void this.ask(question, () => 0, answered);
  }

  cancel(): void {
    this.open = undefined;
    this.thinker.cancel();
  }

  close(): void {
    this.open = undefined;
    this.thinker.close();
  }

  private stands({ seat, observation }: Question): boolean {
    return sameData(observation, this.match.observe(seat));
  }

  private async ask(
    question: Question,
    wait: (decision: Decision) => number,
    answered: (decision: Decision) => void,
  ) {
    const { match, thinker, listener } = this;
    const { game, options, rulesVersion, seed, position } = match;
    this.cancel();
    const { seat, bot, observation } = question;
    this.open = question;
    let decided = false;
    const progress = (decision: Decision) => {
      // Progress comes by a channel of its own, so it can arrive after the answer.
      if (question === this.open && !decided) listener.considered(seat, decision);
    };
    try {
      const asked = { game: game.id, options, rulesVersion, bot, observation };
      const decision = await thinker.think({ ...asked, seed: `${seed}/bot/${position}` }, progress);
      progress(decision);
      decided = true;
      await new Promise((resolve) => setTimeout(resolve, wait(decision)));
      if (question !== this.open) return;
      this.open = undefined;
      answered(decision);
    } catch (error) {
      if (question !== this.open) return;
      this.open = undefined;
      listener.failed(error);
    }
  }
}
