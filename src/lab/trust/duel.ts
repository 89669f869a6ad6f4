import type { BotSpec } from '../../ai/bot-spec.ts';
import type { Trial } from '../../ai/learn/strategy.ts';
import { playsTogether, scoredSeats } from '../../engine/turns.ts';
import type { Classroom } from '../learning/classroom.ts';
import { leadEvidence, shareEvidence } from '../statistics/evidence.ts';
import { Lead, Scores } from '../statistics/lead.ts';
import { Moments } from '../statistics/moments.ts';
import { judge, NEAR, type Verdict } from '../statistics/verdict.ts';
import { botOfSeat, type Plan } from '../plan.ts';

/**
 * Measures one bot against another. Among rivals it has one seat, which goes round, and the other has
 * the rest. Where the seats win or lose together, each bot plays the same seeds with every seat.
 */
export class Duel {
  private readonly own = new Moments();
  private readonly even = new Moments();
  /** What the first bot scores more than the second. */
  readonly lead = new Lead();
  private readonly scored: readonly number[];
  private together: boolean;
  private milliseconds = 0;

  constructor(
    private readonly room: Classroom,
    private readonly bots: readonly BotSpec[],
    private readonly changes: Partial<Plan>,
  ) {
    const rules = room.game.rules(room.plan.options, room.plan.rulesVersion);
    this.scored = scoredSeats(rules);
    this.together = playsTogether(rules);
  }

  get trial(): Trial {
    const { count: games, mean: score, low, high } = this.own.estimate('share');
    const [{ name: bot }, { name: against }] = this.bots;
    return {
      bot,
      against,
      games,
      score,
      low,
      high,
      even: this.even.estimate('share').mean,
      apart: this.together,
    };
  }

  /** On the first bot's score where every game shares out the same total, and otherwise on its lead. */
  verdict(risk: number): Verdict {
    const { mean: even, deviation } = this.even.estimate('share');
    return this.together || deviation > 0
      ? judge(leadEvidence(this.lead.measured), { even: 0, margin: 2 * NEAR, risk })
      : judge(shareEvidence(this.own.estimate('share')), { even, margin: NEAR, risk });
  }

  /** The workers' time for so many games, judging by those so far. */
  millisecondsFor(games: number): number {
    return (this.milliseconds * games) / Math.max(1, this.own.count);
  }

  async playUpTo(wanted: number): Promise<void> {
    const before = this.room.milliseconds;
    await this.play(wanted);
    this.milliseconds += this.room.milliseconds - before;
  }

  private async play(wanted: number): Promise<void> {
    const { room, scored } = this;
    const [first, second] = this.bots;
    const from = this.own.count;
    const games = Math.ceil(wanted / scored.length) * scored.length;
    const play = (bots: BotSpec[]) => room.play({ ...this.changes, bots, games }, from);
    if (!this.together) {
      const plan = { ...room.plan, bots: scored.map((_, place) => (place === 0 ? first : second)) };
      const records = await play(plan.bots);
      const isShared = ({ scores }: (typeof records)[number]) =>
        scored.every((seat) => scores[seat] === scores[scored[0]]);
      const varies = new Set(records.map(({ scores }) => scores[scored[0]])).size > 1;
      // Seats may share their fate without the rules declaring it.
      this.together = from === 0 && varies && records.every(isShared);
      for (const { index, scores } of this.together ? [] : records) {
        const table = new Scores(scored.map((seat) => scores[seat]));
        const places = [...scored.keys()];
        const own = places.filter((place) => botOfSeat(plan, index, place) === 0);
        table.addLead(this.lead, own, places.toSpliced(own[0], 1));
        this.own.add(table.meanOf(own));
        this.even.add(table.mean);
      }
      if (!this.together) return;
    }
    const [ours, theirs] = [await play([first]), await play([second])];
    for (const [at, { scores }] of theirs.entries()) {
      const [own, other] = [ours[at].scores[scored[0]], scores[scored[0]]];
      this.own.add(own);
      this.even.add(other);
      this.lead.add(own - other);
    }
  }
}
