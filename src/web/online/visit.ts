import type { Reply } from '../../engine/online/replies.ts';
import { MAX_PREPARED_MOVES, type Command, type CommandOf } from '../../engine/online/requests.ts';
import type { Knowledge, Update } from '../../engine/online/updates.ts';
import { t } from '../../ui/language/words.ts';
import { createSignal } from '../../ui/signal.ts';
import { enrol, onlineId, type Joined } from '../rounds/memberships.ts';
import type { Refusal } from '../session/session.ts';
import { api } from './arcade-server.ts';
import { Connection, type Link } from './connection.ts';
import { holdSeat, keepName, tokenFor } from './held-seats.ts';
import { nameOf } from './wording.ts';

export interface News {
  readonly known: Knowledge;
  readonly update: Update;
  /** When `known.waiting` arrived, by `performance.now()`. */
  readonly clocksAt: number;
}

/** This browser's stay at one online match. */
export class Visit {
  readonly news = createSignal<News | undefined>(undefined);
  readonly link = createSignal<Link>({ status: 'connecting' });
  readonly name;
  /** The last thing that the server turned down. */
  readonly refusal = createSignal<Refusal | undefined>(undefined);

  private connection: Connection | undefined;
  private prepared: CommandOf<'prepare'> | undefined;

  constructor(
    readonly id: string,
    private token: string | undefined,
    name: string,
    /** The playtest round that this browser records the match for. */
    readonly round?: Joined,
  ) {
    this.name = createSignal(name);
  }

  /** Connects, or takes the seat back from another window. */
  start(): void {
    this.stop();
    this.link.set({ status: 'connecting' });
    this.connection = new Connection(api, this.id, this.token, {
      update: (known, update) => this.receive(known, update),
      link: this.link.set,
      token: (token) => {
        this.token = token;
        keepName(this.name.get());
        void this.remember(this.id);
      },
    });
  }

  stop(): void {
    this.connection?.close();
    this.connection = undefined;
  }

  /** Resolves to whether it was done. A refusal is shown. */
  async send(command: Command): Promise<boolean> {
    return this.heed(await this.connection?.send(command));
  }

  async move(text: string): Promise<void> {
    if (this.link.get().status === 'open') this.heed(await this.connection?.move(text), text);
    else this.refusal.set({ reason: t('You are not connected, so that move was not made.') });
  }

  /** Leaves moves with the server, if its clock would otherwise make random ones. */
  prepare(texts: readonly string[]): void {
    const known = this.news.get()?.known;
    if (!known?.frame || known.terms.clock?.penalty !== 'random-move') return;
    if (texts.length === 0 && !this.prepared?.moves.length) return;
    const after = known.frame.history.filter(({ seat }) => seat === known.viewer).length;
    this.prepared = { type: 'prepare', moves: texts.slice(0, MAX_PREPARED_MOVES), after };
    void this.connection?.send(this.prepared);
  }

  /** A rematch is held by the same tokens. */
  async followTo(rematch: string): Promise<void> {
    if (this.round) await enrol(this.round.id, onlineId(rematch));
    if (this.news.get()?.known.viewer !== 'spectator') await this.remember(rematch);
  }

  private heed(reply: Reply | undefined, move?: string): boolean {
    if (reply?.ok === false) {
      const { code, reason } = reply;
      const attempt = `${this.news.get()?.known.viewer}:${move}`;
      const causes: Partial<Record<string, Refusal['cause']>> =
        move === undefined
          ? {}
          : {
              'not-allowed': { kind: 'illegal' },
              fault: { kind: 'fault', error: reason, attempt },
            };
      this.refusal.set({ reason, cause: causes[code] });
    } else this.refusal.set(undefined);
    return reply?.ok ?? false;
  }

  private receive(known: Knowledge, update: Update): void {
    const before = this.news.get();
    if (update.terms?.rematchOf && !this.token) void this.inheritSeat(update.terms.rematchOf);
    const clocksAt = update.waiting || !before ? performance.now() : before.clocksAt;
    this.news.set({ known, update, clocksAt });
    // The server forgets prepared moves when it restarts, and at a take-back.
    const forgot = update.terms || known.table.takeBacks !== before?.known.table.takeBacks;
    if (forgot && this.prepared) void this.connection?.send(this.prepared);
    const isNews =
      known.table.status !== before?.known.table.status || known.viewer !== before.known.viewer;
    if (isNews && known.viewer !== 'spectator') void this.remember(this.id);
  }

  /** A rematch may have begun while this browser was away from the match before it. */
  private async inheritSeat(earlier: string): Promise<void> {
    const { connection } = this;
    const token = await tokenFor(earlier);
    if (!token || this.connection !== connection) return;
    this.token = token;
    this.start();
  }

  private async remember(id: string): Promise<void> {
    const { token } = this;
    const known = this.news.get()?.known;
    if (!token || !known) return;
    const { seats, status } = known.table;
    const players = seats.filter(({ presence }) => presence !== 'empty').map(nameOf);
    const finished = id === this.id && status === 'over';
    await holdSeat(id, { token, game: known.terms.game, players, finished });
  }
}
