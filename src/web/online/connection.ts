import { CLOSE_CODES, type Reply } from '../../engine/online/replies.ts';
import { TEXT_LIMITS, type Command, type CommandOf } from '../../engine/online/requests.ts';
import { applyUpdate, type Knowledge, type Update } from '../../engine/online/updates.ts';
import { randomSeed } from '../../engine/rng.ts';
import { phrase, t } from '../../ui/language/words.ts';
import { ApiError, type Api } from './api.ts';
import { Line } from './line.ts';

const RETRY_MS = { first: 100, longest: 3000 };
const WORTH_RETRYING = ['unavailable', 'unreachable'];
const NOT_CONNECTED: Reply = {
  ok: false,
  code: 'unavailable',
  reason: phrase('You are not connected.'),
};
const TOO_LONG: Reply = {
  ok: false,
  code: 'too-large',
  reason: phrase('That move is too long to send.'),
};

export type Link =
  | { readonly status: 'connecting' | 'open' }
  /** `code` is a refusal's, or `replaced` if another connection took the seat. */
  | { readonly status: 'ended'; readonly code: string; readonly reason: string };

export interface Listener {
  update(known: Knowledge, update: Update): void;
  link(link: Link): void;
  /** The token to keep. It comes before a seat is asked for, so a lost reply loses no seat. */
  token(token: string): void;
}

/** Keeps a visitor in a match through drops and restarts, and sends each move until it is answered. */
export class Connection {
  private known: Knowledge | undefined;
  private line: Line | undefined;
  private isOpen = false;
  private closed = false;
  private failures = 0;
  private lineToken = '';
  private readonly idPrefix = randomSeed().slice(0, 16);
  private movesMade = 0;
  private readonly outbox = new Map<CommandOf<'move'>, (reply: Reply) => void>();

  constructor(
    private readonly api: Api,
    private readonly id: string,
    private seatToken: string | undefined,
    private readonly listener: Listener,
  ) {
    void this.stayConnected();
  }

  /** Resolves when the move is stored or refused, however many connections that takes. */
  move(text: string): Promise<Reply> {
    if (this.closed) return Promise.resolve(NOT_CONNECTED);
    // A move that cost the socket would be sent again for ever.
    if (text.length > TEXT_LIMITS.move) return Promise.resolve(TOO_LONG);
    const takeBacks = this.known?.table.takeBacks ?? 0;
    const move = {
      type: 'move',
      id: `${this.idPrefix}-${this.movesMade++}`,
      text,
      takeBacks,
    } as const;
    return new Promise((resolve) => {
      this.outbox.set(move, resolve);
      if (this.isOpen) void this.deliver(move);
    });
  }

  /** Anything but a move is sent once: by the time of a retry, it might not be meant. */
  async send(command: Command): Promise<Reply> {
    if (!this.isOpen) return NOT_CONNECTED;
    if (command.type === 'sit') {
      this.seatToken = this.lineToken;
      this.listener.token(this.lineToken);
    }
    return (await this.line?.request(command)) ?? NOT_CONNECTED;
  }

  close(): void {
    this.closed = true;
    this.isOpen = false;
    this.line?.cut();
    for (const resolve of this.outbox.values()) resolve(NOT_CONNECTED);
    this.outbox.clear();
  }

  private async stayConnected(): Promise<void> {
    for (;;) {
      const ending = await this.connectOnce();
      this.isOpen = false;
      if (this.closed) return;
      if (ending) this.close();
      this.listener.link(ending ? { status: 'ended', ...ending } : { status: 'connecting' });
      if (ending) return;
      // The random part keeps a restarted server from getting everyone back in one instant.
      const pause = Math.min(RETRY_MS.longest, RETRY_MS.first * 1.5 ** this.failures++);
      await new Promise((resolve) => setTimeout(resolve, pause * (0.5 + Math.random() / 2)));
      if (this.closed) return;
    }
  }

  /** Lasts as long as the connection does, and returns a reason if there should be no other. */
  private async connectOnce(): Promise<{ code: string; reason: string } | undefined> {
    try {
      const { token, reservation } = await this.api.connection(this.id, this.seatToken);
      if (this.closed) return undefined;
      this.lineToken = token;
      this.line = new Line(this.api.base, reservation, (update) => this.receive(update));
      const code = await this.line.ended;
      if (code === CLOSE_CODES.replaced) {
        return { code: 'replaced', reason: t('Your seat is now in use in another window.') };
      }
      if (code !== CLOSE_CODES.fault) return undefined;
      return { code: 'fault', reason: t("The game's rules failed to show this match.") };
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.code === 'wrong-token') this.seatToken = undefined;
      // Once a match has been seen, these come from a proxy's error page or a crowd coming back.
      const passing = this.known && ['no-server', 'too-many'].includes(error.code);
      const retry = passing || error.code === 'wrong-token' || WORTH_RETRYING.includes(error.code);
      return retry ? undefined : { code: error.code, reason: error.message };
    }
  }

  private receive(update: Update): void {
    this.known = applyUpdate(this.known, update);
    if (!this.isOpen) {
      this.isOpen = true;
      this.failures = 0;
      for (const move of this.outbox.keys()) void this.deliver(move);
      this.listener.link({ status: 'open' });
    }
    this.listener.update(this.known, update);
  }

  private async deliver(move: CommandOf<'move'>): Promise<void> {
    const { line } = this;
    const reply = await line?.request(move);
    if (!reply) return;
    if (!reply.ok && reply.code === 'unavailable') return line?.cut();
    this.outbox.get(move)?.(reply);
    this.outbox.delete(move);
  }
}
