import { CloseCode, Room, type Client, type MessageContext } from '@colyseus/core';
import { z } from 'zod';
import { quote } from '../engine/errors.ts';
import { REFUSAL, type Reply } from '../engine/online/replies.ts';
import { COMMAND, commandSchema } from '../engine/online/requests.ts';
import { parseData } from '../engine/parse.ts';
import type { Host } from './match/host.ts';
import { Refusal, toRefusal } from './refusal.ts';
import type { Services } from './services.ts';
import { SocketGuest } from './socket-guest.ts';

export const ROOM_NAME = 'match';

/** With no patch rate at all, Colyseus would tick every room sixty times a second. */
const NEVER_MS = 2 ** 31 - 1;

const ticketSchema = z.object({ digest: z.string() });

/** What a process may ask of a room, wherever it runs. */
export type Question =
  | { readonly kind: 'admit'; readonly digest: string; readonly shown: boolean }
  | { readonly kind: 'file' };

/** The one Colyseus room, for any game. It carries messages, and its Host decides everything. */
export class MatchRoom extends Room {
  override autoDispose = false;
  override patchRate = NEVER_MS;

  private readonly guests = new Map<Client, SocketGuest>();
  private opened: { host: Promise<Host>; services: Services } | undefined;

  override onCreate(): void {
    this.onMessage(COMMAND, (client: Client, message: unknown, context: MessageContext): unknown =>
      this.obey(client, message).then((reply) => {
        if (context.id === undefined && !reply.ok) client.send(REFUSAL, reply);
        return reply;
      }),
    );
    this.onMessage('*', (client: Client, type: string | number) => {
      const refusal = new Refusal('malformed', `Unknown message type ${quote(String(type))}.`);
      client.send(REFUSAL, refusal.reply);
    });
  }

  /** Called at once after creation. Whoever comes while the match loads waits for it. */
  open(host: Promise<Host>, services: Services): void {
    this.opened = { host, services };
  }

  /** Other processes call this through Redis, so it answers in plain data, refusals too. */
  async ask(question: Question): Promise<unknown> {
    try {
      const host = await this.parts().host;
      if (question.kind === 'file') return { ok: true, file: await host.file() };
      await host.admit(question.digest, question.shown);
      return { ok: true };
    } catch (error) {
      return toRefusal(error, this.parts().services.log).reply;
    }
  }

  override async onJoin(client: Client, ticket: unknown): Promise<void> {
    const { host, services } = this.parts();
    try {
      const { digest } = ticketSchema.parse(ticket);
      const guest = new SocketGuest(digest, client, services.settings);
      this.guests.set(client, guest);
      await (await host).join(guest);
    } catch (error) {
      // This logs a fault of ours. What Colyseus says of it is logged only for debugging.
      throw toRefusal(error, services.log);
    }
  }

  override async onLeave(client: Client): Promise<void> {
    const guest = this.guests.get(client);
    this.guests.delete(client);
    if (guest) (await this.parts().host).leave(guest);
  }

  /** Sends everyone away to connect again, after the replies that are due have gone out. */
  retire(): void {
    setImmediate(() => {
      // With anyone still in it, a room would wait for its unused reservations to expire.
      for (const sessionId of Array.from(this.clients, (client) => client.sessionId)) {
        this.kickClient(sessionId, CloseCode.SERVER_SHUTDOWN);
      }
      void this.disconnect();
    });
  }

  override onBeforeShutdown(): void {
    this.retire();
  }

  private async obey(client: Client, message: unknown): Promise<Reply> {
    const { host, services } = this.parts();
    try {
      const guest = this.guests.get(client);
      if (!guest) throw new Refusal('unavailable', 'This connection is closing.');
      guest.checkMessage();
      const command = parseData(commandSchema, message, 'Bad message');
      await (await host).command(guest, command);
      return { ok: true };
    } catch (error) {
      return toRefusal(error, services.log).reply;
    }
  }

  private parts() {
    if (!this.opened) throw new Error('The room has no match.');
    return this.opened;
  }
}
