import { EventEmitter, once } from 'node:events';
import type { Seat } from '../../src/engine/index.ts';
import { Api } from '../../src/web/online/api.ts';
import { Connection } from '../../src/web/online/connection.ts';
import { engine, loadGame } from '../parts/built.ts';

const CLASSIC = { mode: 'classic' };
const xando = await loadGame('xando');

/** A match with a socket for each player. */
export interface Table {
  /** Resolves when both players have the new position. */
  play(seat: Seat, text: string): Promise<void>;
  close(): void;
}

/** The opening of a random match of classic XANDO that is still going after `length` moves. */
export function script(seed: string, length: number): string[] {
  const rng = new engine.Rng(seed);
  for (;;) {
    const match = new engine.Match(xando, { options: CLASSIC });
    for (let seat = 0; match.position < length && !match.outcome; seat = 1 - seat) {
      match.play(seat, rng.pick(match.moves(seat)));
    }
    if (!match.outcome) return match.turns;
  }
}

/** Through the arcade's own client. A move also waits for its acknowledgement. */
export async function ourTable(base: string): Promise<Table> {
  const api = new Api(new URL(base));
  const { id, token } = await api.create({ game: 'xando', name: 'P', options: CLASSIC });
  const news = [new EventEmitter(), new EventEmitter()];
  const seats = [token, undefined].map(
    (held, seat) =>
      new Connection(api, id, held, {
        update: (_known, { step }) => step && news[seat].emit('step'),
        link: ({ status }) => news[seat].emit(status),
        token: () => undefined,
      }),
  );
  await Promise.all(news.map((one) => once(one, 'open')));
  await seats[1].send({ type: 'sit', seat: 1, name: 'P' });
  return {
    async play(seat, text) {
      const told = once(news[1 - seat], 'step');
      const reply = await seats[seat].move(text);
      if (!reply.ok) throw new Error(`Playbench refused ${text}: ${reply.reason}`);
      await told;
    },
    close: () => seats.forEach((seat) => seat.close()),
  };
}
