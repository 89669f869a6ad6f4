import { BotDriver } from '../../engine/bot-driver.ts';
import { sameData } from '../../engine/json.ts';
import { toMatchFile } from '../../engine/match-file.ts';
import type { MatchFile } from '../../engine/match-format.ts';
import { CLOSE_CODES } from '../../engine/online/replies.ts';
import type { Command } from '../../engine/online/requests.ts';
import type { Table } from '../../engine/online/updates.ts';
import type { Seat } from '../../engine/rules.ts';
import { notAllowed, Refusal, toRefusal } from '../refusal.ts';
import { Serial } from '../serial.ts';
import type { Services } from '../services.ts';
import type { MatchRecord } from '../store/records.ts';
import { Overrun } from '../time-limit.ts';
import { Alarm } from './alarm.ts';
import { Attendance } from './attendance.ts';
import { Clocks } from './clocks.ts';
import { decide, lapseOffers, type Sitting } from './commands.ts';
import type { Guest } from './guest.ts';
import { HostedBots, randomMoveText } from './hosted-bots.ts';
import type { HostedMatch } from './hosted-match.ts';
import { PreparedMoves } from './prepared-moves.ts';
import { relieveBot } from './seating.ts';
import { tableOf } from './table.ts';
import { TakeBacks } from './take-backs.ts';
import { verdict } from './verdicts.ts';

/** How long a room that is asked for waits for the socket, however short the idle time. */
const ARRIVAL_MS = 10_000;

/** The pause between the moves made for an overdue seat whose moves don't restart its clock. */
const PENALTY_PAUSE_MS = 100;

export type Closing = 'idle' | 'moved' | 'store failed' | 'stalled' | 'overrun' | 'shutdown';

/**
 * Runs one match in memory. Everything happens in turn, and each turn stores its change before it
 * tells anyone, so nobody ever sees what a crash could lose.
 */
export class Host {
  private readonly turns = new Serial();
  private readonly alarm = new Alarm(() => this.unprompted(() => this.keepTime()));
  private readonly sitting: Sitting;
  private readonly clocks: Clocks;
  private readonly bots;
  private table: Table | undefined;
  private expectedUntil = performance.now() + ARRIVAL_MS;
  private nextPenalty = 0;
  private closed = false;

  constructor(
    private readonly hosted: HostedMatch,
    private readonly room: string,
    private readonly services: Services,
    private readonly onClose: (why: Closing) => void,
  ) {
    const { settings } = services;
    const attendance = new Attendance(hosted, settings.abandonSeconds);
    const takeBacks = new TakeBacks(hosted);
    const prepared = new PreparedMoves(hosted);
    this.sitting = { hosted, attendance, takeBacks, prepared, wantRematch: new Set(), services };
    this.clocks = new Clocks(hosted, settings.graceSeconds);
    const botTable = new HostedBots(
      hosted,
      services,
      (seat, choose) => this.inTurn(() => this.moveFor(seat, choose())),
      () => this.unprompted(() => undefined),
    );
    this.bots = new BotDriver(botTable);
    this.clocks.update(performance.now());
    this.publish();
  }

  /** Throws unless a socket with this token may join. `shown`: the client claims a seat with it. */
  admit(digest: string, shown: boolean): Promise<void> {
    return this.inTurn(() => {
      if (this.hosted.viewerOf(digest) === 'spectator') {
        if (shown) throw new Refusal('wrong-token', 'That token holds no seat in this match.');
        this.checkRoomToWatch();
      }
      this.expectedUntil = performance.now() + ARRIVAL_MS;
    });
  }

  join(guest: Guest): Promise<void> {
    return this.inTurn(async () => {
      if (this.hosted.viewerOf(guest.digest) === 'spectator') this.checkRoomToWatch();
      await this.commit(relieveBot(this.hosted, guest.digest));
      this.sitting.attendance.arrive(guest)?.dismiss(CLOSE_CODES.replaced);
      this.expectedUntil = 0;
      this.bots.wake();
    });
  }

  leave(guest: Guest): void {
    this.unprompted(() => this.sitting.attendance.depart(guest));
  }

  command(guest: Guest, command: Command): Promise<void> {
    return this.inTurn(async () => {
      if (!this.sitting.attendance.feeds.has(guest)) {
        throw notAllowed('Another connection has taken your seat.');
      }
      await this.commit(await decide(this.sitting, guest.digest, command));
    });
  }

  /** The whole match, secrets included, once it is over. */
  file(): Promise<MatchFile> {
    return this.inTurn(() => {
      const { status, match, seats } = this.hosted;
      if (status !== 'over') throw notAllowed('A match can be saved once it is over.');
      const players = seats.map(({ player, bot }) => player?.name ?? bot ?? '');
      return toMatchFile(match, players);
    });
  }

  /** Closes after what has already been asked for is done. */
  async finish(why: Closing): Promise<void> {
    await this.turns.run(() => this.close(why));
  }

  private close(why: Closing): void {
    if (this.closed) return;
    this.closed = true;
    this.alarm.set(Infinity);
    this.bots.stop();
    this.onClose(why);
  }

  private checkRoomToWatch(): void {
    const { seats } = this.hosted;
    const empty = seats.filter(({ player, bot }) => !player && !bot).length;
    if (this.sitting.attendance.spectators >= this.services.settings.spectators + empty) {
      throw new Refusal('too-many', 'This match has all the spectators that it can take.');
    }
  }

  /** Runs a job, tells everyone what changed, and fails only with a Refusal. */
  private inTurn<T>(job: () => T | Promise<T>): Promise<T> {
    return this.turns.run(async () => {
      try {
        if (this.closed) throw reconnect();
        return await job();
      } catch (error) {
        throw this.refusalOf(error);
      } finally {
        this.publish();
      }
    });
  }

  /** For a job that nobody waits for. What goes wrong in it has been logged. */
  private unprompted(job: () => void | Promise<void>): void {
    this.inTurn(job).catch(() => undefined);
  }

  private refusalOf(error: unknown): Refusal {
    if (!(error instanceof Overrun)) return toRefusal(error, this.services.log);
    this.close(error.stalled ? 'stalled' : 'overrun');
    return error.stalled ? reconnect() : tooSlow();
  }

  private async commit(record: MatchRecord | undefined): Promise<void> {
    if (!record) return;
    const { hosted, clocks } = this;
    const { attendance, takeBacks } = this.sitting;
    await hosted.apply(record, attendance.viewers);
    await this.store(record);
    const now = performance.now();
    if (record.kind === 'move') {
      const entry = hosted.match.log[hosted.match.position - 1];
      takeBacks.afterMove(entry);
      clocks.update(now, entry);
    } else {
      if (record.kind !== 'chat') takeBacks.cancel();
      clocks.update(now, record.kind === 'rewind' ? 'rewind' : undefined);
    }
    if (hosted.status === 'over') takeBacks.cancel();
    else if (hosted.counts.move >= this.services.settings.movesPerMatch) {
      await this.commit(verdict(hosted, [], 'limit'));
    }
  }

  /** After a failure, memory may be ahead of the disk, so the room closes and the disk decides. */
  private async store(record: MatchRecord): Promise<void> {
    const { terms, recordCount, status } = this.hosted;
    const place = { match: terms.id, room: this.room, number: recordCount - 1 };
    try {
      if (await this.services.store.append({ ...place, record, finished: status === 'over' }))
        return;
    } catch (error) {
      this.close('store failed');
      throw error;
    }
    this.close('moved');
    throw reconnect();
  }

  private async moveFor(seat: Seat, text: string | undefined): Promise<void> {
    if (text !== undefined) await this.commit({ kind: 'move', seat, text });
  }

  private async keepTime(): Promise<void> {
    const { hosted } = this;
    const now = performance.now();
    this.clocks.resume(now);
    const overdue = this.clocks.overdue(now);
    if (now >= this.closingTime()) return this.close('idle');
    if (overdue.length === 0) return;
    this.nextPenalty = now + PENALTY_PAUSE_MS;
    if (hosted.terms.clock?.penalty === 'forfeit') {
      return this.commit(verdict(hosted, overdue, 'timeout'));
    }
    this.sitting.takeBacks.cancel();
    const [seat] = overdue;
    return this.moveFor(seat, this.sitting.prepared.next(seat) ?? randomMoveText(hosted, seat));
  }

  /** A room that nobody is in stays open until a clock that decides the match has run out. */
  private closingTime(): number {
    const decisive = this.hosted.terms.clock?.penalty === 'forfeit';
    if (decisive && this.clocks.earliest < Infinity) return Infinity;
    const idleEnds = this.sitting.attendance.emptySince + this.services.settings.idleSeconds * 1000;
    return Math.max(idleEnds, this.expectedUntil);
  }

  private publish(): void {
    if (this.closed) return;
    const { attendance } = this.sitting;
    const now = performance.now();
    lapseOffers(this.sitting);
    const table = tableOf(this.sitting, now);
    if (!this.table || !sameData(table, this.table)) this.table = table;
    const shared = { table: this.table, waiting: this.clocks.waiting };
    const { earliest, resumesAt } = this.clocks;
    const deadline = Math.min(resumesAt, Math.max(earliest, this.nextPenalty));
    this.alarm.set(Math.min(deadline, attendance.nextDeparture(now), this.closingTime()));
    for (const [guest, feed] of attendance.feeds) {
      const sent = this.attempt(() => {
        const update = feed.next(this.hosted.viewerOf(guest.digest), shared);
        if (update) guest.send(update);
      });
      if (!sent) guest.dismiss(CLOSE_CODES.fault);
    }
    // Bots play only for an audience, so a match that was left costs nothing.
    if (attendance.feeds.size > 0) this.attempt(() => this.bots.prompt());
  }

  /** Calls the rules outside a job, and returns false if they failed. */
  private attempt(call: () => void): boolean {
    try {
      if (!this.closed) call();
      return true;
    } catch (error) {
      return this.refusalOf(error).code !== 'fault';
    }
  }
}

function reconnect(): Refusal {
  return new Refusal('unavailable', 'The match has left this room. Connect again.');
}

export function tooSlow(): Refusal {
  return new Refusal(
    'fault',
    "The game's rules took too long, so this match is paused for a while.",
  );
}
