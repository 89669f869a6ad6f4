import { EventEmitter } from 'node:events';
import { Writable } from 'node:stream';
import { ClientState, type Client } from '@colyseus/core';
import { UPDATE, type Update } from '../engine/online/updates.ts';
import type { Guest } from './match/guest.ts';
import { Refusal } from './refusal.ts';
import type { Settings } from './settings.ts';

/** A client may save up this many seconds' worth of messages. */
const BURST_SECONDS = 2;

/** One that goes on sending, this many seconds' worth past its allowance, is cut off. */
const FLOOD_SECONDS = 10;

/** A client that has stopped reading must not fill the server's memory. */
const MAX_UNSENT_BYTES = 8_000_000;
const MAX_UPDATES_BEFORE_HANDSHAKE = 1000;

interface Socket extends EventEmitter {
  readonly bufferedAmount: number;
  terminate(): void;
}

/** Known by its members, since a project may hold several copies of `ws`, each with its own class. */
function isSocket(ref: unknown): ref is Socket {
  return ref instanceof EventEmitter && 'bufferedAmount' in ref && 'terminate' in ref;
}

/** A guest on a WebSocket, held to the limits on its rate and backlog. */
export class SocketGuest implements Guest {
  private readonly socket: Socket;
  private allowance: number;
  private countedAt = performance.now();
  private heldBack = 0;
  private lastBytes = 0;

  constructor(
    readonly digest: string,
    private readonly client: Client,
    private readonly limits: Pick<Settings, 'messageBytes' | 'messagesPerSecond'>,
  ) {
    const socket: unknown = client.ref;
    if (!isSocket(socket)) throw new TypeError('The transport must be WebSockets.');
    this.socket = socket;
    // The handshake's own message is free.
    this.allowance = limits.messagesPerSecond * BURST_SECONDS + 1;
    // Counted on the socket, because Colyseus answers some messages without asking the room.
    socket.on('message', (data: Buffer) => this.count(data.length));
  }

  /** Throws if the message being handled is over a limit. */
  checkMessage(): void {
    const { messageBytes } = this.limits;
    if (this.lastBytes > messageBytes) {
      throw new Refusal('too-large', `The message is over the limit of ${messageBytes} bytes.`);
    }
    if (this.allowance < 0) throw new Refusal('too-many', 'Too many messages. Slow down a little.');
  }

  send(update: Update): void {
    if (this.client.state === ClientState.JOINING) this.heldBack++;
    this.holdWrites();
    this.client.send(UPDATE, update);
    this.checkBacklog();
  }

  dismiss(closeCode: number): void {
    this.client.leave(closeCode);
  }

  /** An update and the reply that follows it then leave in one system call. */
  private holdWrites(): void {
    const stream: unknown = Reflect.get(this.socket, '_socket');
    if (!(stream instanceof Writable)) return;
    stream.cork();
    process.nextTick(() => stream.uncork());
  }

  private count(bytes: number): void {
    const now = performance.now();
    const rate = this.limits.messagesPerSecond;
    const cost = Math.max(1, bytes / this.limits.messageBytes);
    const room = Math.max(0, rate * BURST_SECONDS - this.allowance);
    this.allowance += Math.min(room, ((now - this.countedAt) / 1000) * rate) - cost;
    this.lastBytes = bytes;
    this.countedAt = now;
    if (this.allowance < -rate * FLOOD_SECONDS) this.socket.terminate();
    this.checkBacklog();
  }

  private checkBacklog(): void {
    const unread = this.socket.bufferedAmount > MAX_UNSENT_BYTES;
    if (unread || this.heldBack > MAX_UPDATES_BEFORE_HANDSHAKE) this.socket.terminate();
  }
}
