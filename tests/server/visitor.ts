import { expect, vi } from 'vitest';
import { Connection } from '../../src/web/online/connection.ts';

/** Waits for an assertion to hold. The limit only ends a test that would hang. */
export function eventually(assertion) {
  return vi.waitFor(assertion, { timeout: 60_000, interval: 5 });
}

/** A person at a match, through the arcade's own client. */
export class Visitor {
  known;
  link = { status: 'connecting' };
  updates = [];
  waiters = new Set();

  constructor(api, id, token) {
    this.id = id;
    this.token = token;
    this.connection = new Connection(api, id, token, {
      update: (known, update) => {
        this.known = known;
        this.updates.push(update);
        this.waiters.forEach((check) => check());
      },
      link: (link) => (this.link = link),
      token: (kept) => (this.token = kept),
    });
  }

  get table() {
    return this.known.table;
  }

  get frame() {
    return this.known.frame;
  }

  get history() {
    return this.frame.history.map(({ text }) => text);
  }

  until(holds) {
    return new Promise((resolve) => {
      const check = () => {
        if (!this.known || !holds(this)) return;
        this.waiters.delete(check);
        resolve(this);
      };
      this.waiters.add(check);
      check();
    });
  }

  send(type, fields) {
    return this.connection.send({ type, ...fields });
  }

  async do(type, fields) {
    expect(await this.send(type, fields)).toEqual({ ok: true });
  }

  move(text) {
    return this.connection.move(text);
  }

  async play(...texts) {
    for (const text of texts) expect(await this.move(text)).toEqual({ ok: true });
  }

  /** Resolves when all that the server sent before now has arrived. */
  async sync() {
    await this.send('vacate', { seat: 99 });
  }

  leave() {
    this.connection.close();
  }
}

/** Makes visitors and matches on one server, and sends them all away at the end. */
export function crowd(api) {
  const visitors = new Set();
  const visit = (id, token, through = api) => {
    const visitor = new Visitor(through, id, token);
    visitors.add(visitor);
    return visitor.until(() => true);
  };
  const lobby = async (game, request) => {
    const { id, token } = await api.create({ game, name: 'P0', ...request });
    return visit(id, token);
  };
  const seated = async (game, request, through = api) => {
    const players = [await lobby(game, request)];
    for (let seat = 1; seat < players[0].table.seats.length; seat++) {
      players.push(await visit(players[0].id, undefined, through));
      await players[seat].do('sit', { seat, name: `P${seat}` });
    }
    return Promise.all(players.map((player) => player.until(({ frame }) => frame)));
  };
  const disperse = () => {
    visitors.forEach((visitor) => visitor.leave());
    visitors.clear();
  };
  return { api, visit, lobby, seated, disperse };
}

export function refused(code, words) {
  return { ok: false, code, reason: expect.stringMatching(words) };
}
