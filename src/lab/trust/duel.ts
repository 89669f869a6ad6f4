import type { BotSpec } from '../../ai/bot-spec.ts';
import type { Trial } from '../../ai/learn/strategy.ts';
import { playsTogether, scoredSeats } from '../../engine/turns.ts';
import type { Classroom } from '../learning/classroom.ts';
import { bounds, Moments } from '../statistics/moments.ts';
import { botOfSeat, type Plan } from '../plan.ts';

/**
 * Measures one bot against another. Among rivals it has one seat, which goes round, and the other has
 * the rest. Where the seats win or lose together, each bot plays the same seeds with every seat.
 */
export class Duel {
  private readonly own = new Moments();
  private readonly even = new Moments();
  /** For each game: a half, plus half of what the first bot scored more than the second. */
  private readonly lead = new Moments();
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

  /** The first bot's lead, where 0.5 is level, with bounds of reach `z`. */
  leadAt(z: number): { mean: number; low: number; high: number } {
    const estimate = this.lead.estimate('share');
    return { mean: estimate.mean, ...bounds(estimate, 'share', z) };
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
        const own =
          scores[scored[scored.findIndex((_, place) => botOfSeat(plan, index, place) === 0)]];
        const total = scored.reduce((sum, seat) => sum + scores[seat], 0);
        this.add(own, (total - own) / (scored.length - 1), total / scored.length);
      }
      if (!this.together) return;
    }
    const [ours, theirs] = [await play([first]), await play([second])];
    theirs.forEach(({ scores }, at) =>
      this.add(ours[at].scores[scored[0]], scores[scored[0]], scores[scored[0]]),
    );
  }

  private add(own: number, other: number, even: number): void {
    this.own.add(own);
    this.even.add(even);
    this.lead.add(0.5 + (own - other) / 2);
  }
}
