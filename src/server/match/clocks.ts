import { sameData } from '../../engine/json.ts';
import type { Entry } from '../../engine/match.ts';
import type { Wait } from '../../engine/online/updates.ts';
import type { Seat } from '../../engine/rules.ts';
import type { HostedMatch } from './hosted-match.ts';

/** Whether everyone learns that this move was made, if not what it was. */
function isNoticed(entry: Entry): boolean {
  return entry.audience === 'all' || entry.events.some(({ to }) => to === 'all');
}

/**
 * Whom the match is waiting for, and until when. Everyone sees the clocks, so a seat's clock
 * starts again only at a move of its own that everyone notices.
 */
export class Clocks {
  /** Replaced whenever the deadlines change, which tells feeds to send it again. */
  waiting: () => readonly Wait[] = () => [];

  /** `Infinity` for a seat that is awaited but not on the clock. */
  private deadlines: readonly (readonly [Seat, number])[] = [];
  private actors: readonly Seat[] = [];
  private graceEnds: number | undefined;
  /** Set while everyone is watching a move, such as a fight. */
  private showEnds: number | undefined;

  constructor(
    private readonly hosted: HostedMatch,
    private readonly graceSeconds: number,
  ) {}

  get earliest(): number {
    return Math.min(...this.deadlines.map(([, deadline]) => deadline));
  }

  /** When the clocks that wait for a move to be shown will start. */
  get resumesAt(): number {
    return this.showEnds ?? Infinity;
  }

  resume(now: number): void {
    if (now < this.resumesAt) return;
    this.showEnds = undefined;
    this.announce();
  }

  overdue(now: number): Seat[] {
    return this.deadlines.filter(([, deadline]) => deadline <= now).map(([seat]) => seat);
  }

  /** Follows the match, given the move just made, or `'rewind'`. */
  update(now: number, change?: Entry | 'rewind'): void {
    const { awaited, actors, status } = this.hosted;
    // Nobody loses the time that it takes to arrive, at the start or after a restart.
    if (status !== 'lobby') this.graceEnds ??= now + this.graceSeconds * 1000;
    const running = new Map(change === 'rewind' ? [] : this.deadlines);
    if (typeof change === 'object' && (isNoticed(change) || !sameData(actors, this.actors))) {
      running.delete(change.seat);
    }
    this.actors = actors;
    if (change === 'rewind') this.showEnds = undefined;
    else if (change) this.waitForShow(change, now);
    const deadlines = awaited.map((seat): [Seat, number] => {
      const fresh = this.freshDeadline(seat, now);
      return [seat, fresh === Infinity ? fresh : Math.min(fresh, running.get(seat) ?? fresh)];
    });
    if (sameData(deadlines, this.deadlines)) return;
    this.deadlines = deadlines;
    this.announce();
  }

  /** Only public events count, so the clocks give no secret away. */
  private waitForShow({ events }: Entry, now: number): void {
    const { hosted } = this;
    const { pacing } = hosted.match.game;
    if (!hosted.terms.clock || !pacing) return;
    const shown = events.filter(({ to }) => to === 'all').map(({ event }) => event);
    const milliseconds = shown.length > 0 ? (hosted.rule(() => pacing.duration?.(shown)) ?? 0) : 0;
    if (milliseconds > 0) this.showEnds = Math.max(now + milliseconds, this.showEnds ?? now);
  }

  /** A clock that has not started is not shown. One that was already running goes on. */
  private announce(): void {
    const { deadlines, resumesAt } = this;
    const unstarted = resumesAt + (this.hosted.terms.clock?.moveSeconds ?? 0) * 1000;
    this.waiting = () =>
      deadlines.map(([seat, deadline]) => waitOf(seat, deadline < unstarted ? deadline : Infinity));
  }

  private freshDeadline(seat: Seat, now: number): number {
    const { hosted } = this;
    const { clock } = hosted.terms;
    if (!clock || hosted.seats[seat].bot || !hosted.isScored(seat)) return Infinity;
    return Math.max(now, this.graceEnds ?? now, this.showEnds ?? now) + clock.moveSeconds * 1000;
  }
}

function waitOf(seat: Seat, deadline: number): Wait {
  const left = Math.max(0, Math.round(deadline - performance.now()));
  return { seat, millisecondsLeft: deadline === Infinity ? null : left };
}
