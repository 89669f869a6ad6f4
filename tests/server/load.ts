import { expect } from 'vitest';

const SIGNS = ['rock', 'paper', 'scissors'];

export const LONG_SHOWDOWN = { options: { rounds: 10_000 } };

/** Has every player of these showdowns move as fast as it can, and notes each acknowledged move. */
export function keepPlaying(players) {
  const acknowledged = new Map(players.map((player) => [player, []]));
  const refusals = [];
  let stop;
  const stopped = new Promise((resolve) => (stop = () => resolve(false)));
  let running = true;

  const loops = players.map(async (player) => {
    const mine = acknowledged.get(player);
    const myTurn = ({ frame }) => frame.view.round === mine.length;
    while ((await Promise.race([stopped, player.until(myTurn)])) && running) {
      const sign = SIGNS[Math.floor(Math.random() * SIGNS.length)];
      const reply = await player.move(sign);
      if (!reply.ok) return void refusals.push(reply);
      mine.push(sign);
    }
  });

  return {
    /** Resolves when every player has had this many more moves acknowledged. */
    async advance(moves) {
      const goals = players.map((player) => acknowledged.get(player).length + moves);
      const reached = (player, index) => acknowledged.get(player).length >= goals[index];
      await expect
        .poll(() => refusals.length > 0 || players.every(reached), { timeout: 60_000, interval: 5 })
        .toBe(true);
      expect(refusals).toEqual([]);
    },
    async stop() {
      running = false;
      stop();
      await Promise.all(loops);
      expect(refusals).toEqual([]);
      return acknowledged;
    },
  };
}

/** Fails at once if a server ever greets a player with fewer moves than it had shown before. */
export function expectNothingLost(player) {
  let shown = [];
  for (const { frame, step } of player.updates) {
    const texts = (frame?.history ?? step?.told ?? []).map(({ text }) => text);
    if (frame) expect(texts.slice(0, shown.length)).toEqual(shown);
    if (frame) shown = texts;
    else shown.push(...texts);
  }
}
