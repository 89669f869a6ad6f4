import type { TableSeat } from '../../engine/online/updates.ts';
import type { Seat, Viewer } from '../../engine/rules.ts';
import { Feed } from './feed.ts';
import type { Guest } from './guest.ts';
import type { HostedMatch } from './hosted-match.ts';

/** Who is connected to a match, and for how long each player has not been. */
export class Attendance {
  readonly feeds = new Map<Guest, Feed>();

  private readonly opened = performance.now();
  private readonly leftAt = new Map<Seat, number>();
  private lastVisit = this.opened;

  constructor(
    private readonly hosted: HostedMatch,
    private readonly abandonSeconds: number,
  ) {}

  get viewers(): Viewer[] {
    return Array.from(this.feeds.keys(), ({ digest }) => this.hosted.viewerOf(digest));
  }

  get spectators(): number {
    return this.viewers.filter((viewer) => viewer === 'spectator').length;
  }

  /** When the last guest left, or `Infinity` while there is one. */
  get emptySince(): number {
    return this.feeds.size > 0 ? Infinity : this.lastVisit;
  }

  /** Adds a guest, and returns any earlier one with the same token, which it replaces. */
  arrive(guest: Guest): Guest | undefined {
    const earlier = [...this.feeds.keys()].find(({ digest }) => digest === guest.digest);
    if (earlier) this.feeds.delete(earlier);
    this.feeds.set(guest, new Feed(this.hosted));
    return earlier;
  }

  depart(guest: Guest): void {
    if (!this.feeds.delete(guest)) return;
    this.lastVisit = performance.now();
    const viewer = this.hosted.viewerOf(guest.digest);
    if (viewer !== 'spectator') this.leftAt.set(viewer, this.lastVisit);
  }

  presence(seat: Seat, now = performance.now()): TableSeat['presence'] {
    const { player, bot } = this.hosted.seats[seat];
    if (bot || this.viewers.includes(seat)) return 'here';
    if (!player) return 'empty';
    return now < this.goneAt(seat) ? 'away' : 'gone';
  }

  /** When the next player who is away will count as gone. */
  nextDeparture(now: number): number {
    const away = this.hosted.people.filter((seat) => this.presence(seat, now) === 'away');
    return Math.min(...away.map((seat) => this.goneAt(seat)));
  }

  private goneAt(seat: Seat): number {
    return (this.leftAt.get(seat) ?? this.opened) + this.abandonSeconds * 1000;
  }
}
