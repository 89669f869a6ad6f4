import { matchMaker } from '@colyseus/core';
import { quote } from '../engine/errors.ts';
import { Host, tooSlow, type Closing } from './match/host.ts';
import { HostedMatch } from './match/hosted-match.ts';
import { Refusal, toRefusal } from './refusal.ts';
import { MatchRoom, ROOM_NAME } from './room.ts';
import type { Services } from './services.ts';
import { Overrun } from './time-limit.ts';

/** How long a match whose rules overran is not opened, since each try holds everyone up. */
const PAUSE_MS = 600_000;

/** The matches that this process has in memory. */
export class OpenMatches {
  private readonly hosts = new Map<string, { match: string; host: Host }>();
  private readonly opening = new Map<string, Promise<void>>();
  private readonly pausedUntil = new Map<string, number>();
  private closing = false;

  constructor(private readonly services: Services) {}

  /** Takes a match from the room `previous` into a new one here, unless another process is first. */
  open(id: string, previous: string): Promise<void> {
    const opening =
      this.opening.get(id) ?? this.openRoom(id, previous).finally(() => this.opening.delete(id));
    this.opening.set(id, opening);
    return opening;
  }

  /** Closes the rooms whose matches went elsewhere, so that their guests follow. */
  async audit(): Promise<void> {
    const held = [...this.hosts];
    const owners = await this.services.store.rooms(held.map(([, { match }]) => match));
    for (const [room, { match, host }] of held) {
      if (owners.get(match) !== room) void host.finish('moved');
    }
    for (const [id, until] of this.pausedUntil) {
      if (until < performance.now()) this.pausedUntil.delete(id);
    }
  }

  async close(): Promise<void> {
    this.closing = true;
    await Promise.allSettled(this.opening.values());
    await Promise.all(Array.from(this.hosts.values(), ({ host }) => host.finish('shutdown')));
  }

  private async openRoom(id: string, previous: string): Promise<void> {
    if (this.pausedUntil.has(id)) throw tooSlow();
    if (this.closing || this.hosts.size + this.opening.size >= this.services.settings.openMatches) {
      throw new Refusal('unavailable', "The server can't open another match now. Try again soon.");
    }
    // The room is listed before it claims the match, so that an owner can always be found.
    const { roomId } = await matchMaker.handleCreateRoom(ROOM_NAME, {});
    const room = matchMaker.getLocalRoomById(roomId);
    if (!(room instanceof MatchRoom)) throw new Error('The new room is missing.');
    const services = { ...this.services, log: this.services.log.child({ match: id }) };
    const host = this.load(id, previous, room, services);
    room.open(host, services);
    try {
      await host;
    } catch (error) {
      room.retire();
      throw error;
    }
  }

  private async load(id: string, previous: string, room: MatchRoom, services: Services) {
    const { store, games, settings, log } = services;
    const stored = await store.claim(id, previous, room.roomId);
    if (!stored) throw new Refusal('unavailable', 'The match is being opened elsewhere.');
    const game = games.get(stored.setup.game);
    if (!game)
      throw new Refusal('not-found', `This server doesn't host ${quote(stored.setup.game)}.`);

    const onClose = (why: Closing) => {
      log[why === 'idle' || why === 'shutdown' ? 'debug' : 'warn']({ why }, 'room closed');
      if (why === 'overrun') this.pausedUntil.set(id, performance.now() + PAUSE_MS);
      this.hosts.delete(room.roomId);
      room.retire();
    };
    try {
      const hosted = new HostedMatch(game, stored, settings);
      const host = new Host(hosted, room.roomId, services, onClose);
      this.hosts.set(room.roomId, { match: id, host });
      log.debug({ records: stored.records.length }, 'room opened');
      return host;
    } catch (error) {
      if (!(error instanceof Overrun) || error.stalled) throw toRefusal(error, log);
      onClose('overrun');
      throw tooSlow();
    }
  }
}
