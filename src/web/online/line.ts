import { Client, type Room } from '@colyseus/sdk';
import type { z } from 'zod';
import type { connectionSchema, Reply } from '../../engine/online/replies.ts';
import { COMMAND, type Command } from '../../engine/online/requests.ts';
import { UPDATE, type Update } from '../../engine/online/updates.ts';

/** A socket that stays silent for this long after a ping or its opening is taken for dead. */
const SILENCE_MS = 10_000;

type Reservation = z.infer<typeof connectionSchema>['reservation'];

/** One socket to a room, from its opening to its end. */
export class Line {
  /** The close code, if the server gave one. */
  readonly ended: Promise<number | undefined>;

  private room: Room | undefined;
  private end: (code?: number) => void = () => undefined;
  private over = false;
  private heard = false;
  private readonly watch = setInterval(() => this.checkAlive(), SILENCE_MS);

  constructor(base: URL, reservation: Reservation, onUpdate: (update: Update) => void) {
    this.ended = new Promise((resolve) => (this.end = resolve));
    new Client(new URL('.', base).href).consumeSeatReservation(reservation).then(
      (room) => {
        this.room = room;
        // The room may not be there to come back to, so reconnection starts from the match's id.
        room.reconnection.enabled = false;
        room.onLeave((code) => this.cut(code));
        room.onMessage(UPDATE, (update: Update) => {
          this.heard = true;
          if (!this.over) onUpdate(update);
        });
        if (this.over) room.connection.close();
      },
      () => this.cut(),
    );
  }

  /** `undefined` if no reply came, in which case the line is cut. */
  async request(command: Command): Promise<Reply | undefined> {
    try {
      return await this.room?.request<Command, Reply>(COMMAND, command);
    } catch {
      // A socket that is closing reports its own code, which must not be lost.
      if (this.room?.connection.isOpen) this.cut();
      return undefined;
    }
  }

  cut(code?: number): void {
    if (this.over) return;
    this.over = true;
    clearInterval(this.watch);
    this.room?.connection.close();
    this.end(code);
  }

  private checkAlive(): void {
    if (!this.heard) return this.cut();
    this.heard = false;
    this.room?.ping(() => (this.heard = true));
  }
}
