import { describe, expect, test } from 'vitest';
import { formatCode } from '../../src/engine/online/requests.ts';
import { giveUpSeat } from '../../src/web/online/give-up-seat.ts';
import { hostHere } from './harness.ts';
import { refused } from './visitor.ts';

const over = ({ frame }) => frame?.outcome;
const gone = (seat) => (visitor) => visitor.table.seats[seat].presence === 'gone';

describe('seats', () => {
  test('players join by a typed code, pick seats, and start when the last is taken', async () => {
    const { lobby, visit } = await hostHere();
    const creator = await lobby('showdown', { seat: 1, options: { players: 3 } });
    const friend = await visit(formatCode(creator.id).toLowerCase());
    expect(await friend.send('sit', { seat: 1, name: 'F' })).toEqual(
      refused('not-allowed', /taken/),
    );
    await friend.do('sit', { seat: 0, name: 'F' });
    await friend.do('sit', { seat: 2, name: '  Fran\n' });
    expect(friend.table.seats.map(({ name }) => name)).toEqual([null, 'P0', 'Fran']);
    expect(await friend.move('rock')).toEqual(refused('not-allowed', /not started/));
    expect(await friend.send('vacate', { seat: 1 })).toEqual(refused('not-allowed', /still holds/));

    await creator.do('bot', { seat: 0, bot: 'random' });
    expect(creator.table.status).toBe('playing');
    expect(await friend.send('vacate', { seat: 2 })).toEqual(refused('not-allowed', /fixed/));
  });

  test('of two who ask for one seat at once, one gets it and the other is told', async () => {
    const { lobby, visit } = await hostHere();
    const { id } = await lobby('pig');
    const rivals = [await visit(id), await visit(id)];
    const replies = await Promise.all(rivals.map((one) => one.send('sit', { seat: 1, name: 'R' })));
    expect(replies.map(({ ok }) => ok).sort()).toEqual([false, true]);
  });

  test('a lobby seat is freed by its holder, or by others once the holder has gone', async () => {
    const { lobby, visit } = await hostHere({ abandonSeconds: 0 });
    const creator = await lobby('party');
    const friend = await visit(creator.id);
    await friend.do('sit', { seat: 1, name: 'F' });
    await friend.do('vacate', { seat: 1 });
    expect(friend.known.viewer).toBe('spectator');
    await friend.do('sit', { seat: 1, name: 'F' });
    friend.leave();
    await creator.until(gone(1));
    await creator.do('vacate', { seat: 1 });
    expect(creator.table.seats[1].presence).toBe('empty');
  });

  test('a spectator sees the moves and may chat, but not act', async () => {
    const { seated, visit } = await hostHere();
    const [first] = await seated('pig');
    const watcher = await visit(first.id);
    await first.play('roll');
    await watcher.do('chat', { text: '<b>go</b>', name: 'P0' });
    await first.do('chat', { text: 'hush', name: 'P1' });
    expect(watcher.history).toEqual(['roll']);
    expect(first.table.spectators).toBe(1);
    expect(first.known.chat).toEqual([
      { from: 'spectator', name: 'P0', text: '<b>go</b>' },
      { from: 0, name: 'P0', text: 'hush' },
    ]);
    for (const type of ['resign', 'claim', 'take-back', 'rematch']) {
      expect(await watcher.send(type)).toEqual(refused('not-allowed', /no seat/));
    }
  });
});

describe('bots', () => {
  test('play a match to its end, several at once', async () => {
    const { lobby } = await hostHere();
    const player = await lobby('showdown', { options: { players: 3 } });
    await player.do('bot', { seat: 1, bot: 'easy' });
    await player.do('bot', { seat: 2, bot: 'random' });
    for (let round = 0; round < 3; round++) {
      await player.until(({ frame }) => frame.view.round === round);
      await player.play('rock');
    }
    expect((await player.until(over)).frame.outcome.reason).toBe('points');
  });

  test("are only the named ones, and never a game master's seat", async () => {
    const { lobby } = await hostHere();
    const player = await lobby('party');
    for (const bot of ['mcts:999999999', 'easy:iterations=999999999']) {
      expect(await player.send('bot', { seat: 1, bot })).toEqual(
        refused('malformed', /Unknown bot/),
      );
    }
    const master = await player.send('bot', { seat: 2, bot: 'easy' });
    expect(master).toEqual(refused('not-allowed', /Only a person/));
  });
});

describe('endings', () => {
  test('a rematch needs everyone, swaps the seats and has a new seed', async () => {
    const { seated, visit, api } = await hostHere();
    const [first, second, master] = await seated('party', { seed: 'chosen' });
    expect(await first.send('rematch')).toEqual(refused('not-allowed', /not over/));
    await first.do('resign');
    expect(first.frame.outcome).toEqual({ scores: [0, 1, 0], reason: 'resignation' });
    await first.do('rematch');
    await master.do('rematch');
    expect(master.table.rematch).toEqual({ agreed: [0, 2], next: null });
    await second.do('rematch');

    const again = await visit(second.table.rematch.next, second.token);
    expect(again.known).toMatchObject({
      viewer: 0,
      terms: { seedChosen: false, rematchOf: first.id },
    });
    expect(again.table.seats.map(({ name }) => name)).toEqual(['P1', 'P0', 'P2']);
    await again.do('resign');
    expect((await api.file(again.id)).seed).toMatch(/^[0-9a-f]{32}$/);
  });

  test('an offer of a rematch can be withdrawn, and lapses as soon as its maker is away', async () => {
    const { seated, visit } = await hostHere();
    const [first, second] = await seated('xando');
    await first.do('resign');
    await first.do('rematch');
    await first.do('withdraw-rematch');
    await second.do('rematch');
    expect(second.table.rematch).toEqual({ agreed: [1], next: null });
    second.leave();
    await first.until(({ table }) => table.seats[1].presence === 'away');
    expect(first.table.rematch).toEqual({ agreed: [], next: null });
    await first.do('rematch');
    expect(first.table.rematch).toEqual({ agreed: [0], next: null });

    const back = await visit(second.id, second.token);
    expect(back.table.rematch).toEqual({ agreed: [0], next: null });
    await back.do('rematch');
    expect(back.table.rematch.next).toEqual(expect.any(String));
  });

  test('a seat that is given up is freed in a lobby, and resigned in play', async () => {
    const { lobby, seated, visit, api } = await hostHere();
    const creator = await lobby('xando');
    await giveUpSeat(api, creator.id, creator.token);
    expect((await visit(creator.id)).table.seats[0].presence).toBe('empty');
    await giveUpSeat(api, creator.id, creator.token);
    await giveUpSeat(api, 'ABCDEFGH', creator.token);

    const [first, second] = await seated('xando');
    await giveUpSeat(api, first.id, first.token);
    const { outcome } = (await second.until(over)).frame;
    expect(outcome).toEqual({ scores: [0, 1], reason: 'resignation' });
  });

  test("a team loses together, and a game master's leaving is a draw", async () => {
    const { seated } = await hostHere();
    const [hero] = await seated('party', { options: { cooperative: true } });
    await hero.do('resign');
    expect(hero.frame.outcome.scores).toEqual([0, 0, 0]);
    const [, , master] = await seated('party');
    await master.do('resign');
    expect(master.frame.outcome.scores).toEqual([0.5, 0.5, 0]);
  });

  test("a player who is only away can't be claimed against or replaced", async () => {
    const { seated } = await hostHere({ abandonSeconds: 3600 });
    const [first, second] = await seated('pig');
    second.leave();
    await first.until(({ table }) => table.seats[1].presence === 'away');
    expect(await first.send('claim')).toEqual(refused('not-allowed', /long enough/));
    expect(await first.send('bot', { seat: 1, bot: 'easy' })).toEqual(
      refused('not-allowed', /taken/),
    );
  });

  test('an abandoned match can be claimed', async () => {
    const { seated } = await hostHere({ abandonSeconds: 0.05 });
    const [first, second] = await seated('pig');
    first.leave();
    await second.until(gone(0));
    await second.do('claim');
    expect(second.frame.outcome).toEqual({ scores: [0, 1], reason: 'abandonment' });
  });

  test('a bot stands in for a player who has gone, until they return', async () => {
    const { seated, visit } = await hostHere({ abandonSeconds: 0.05 });
    const [first, second] = await seated('xando');
    first.leave();
    await second.until(gone(0));
    await second.do('bot', { seat: 0, bot: 'easy' });
    await second.until(({ frame }) => frame.actors.includes(1));
    const back = await visit(first.id, first.token);
    expect(back.table.seats[0]).toMatchObject({ name: 'P0', bot: null, presence: 'here' });
    expect(back.history).toEqual(second.history);
  });

  test('a match ends at the limit on moves', async () => {
    const { seated } = await hostHere({ movesPerMatch: 3 });
    const [first] = await seated('party');
    await first.play('cheer', 'cheer', 'cheer');
    expect(first.frame.outcome).toEqual({ scores: [0.5, 0.5, 0], reason: 'limit' });
  });
});

describe('clocks', () => {
  test('only the awaited seat loses on time, though others may move', async () => {
    const { seated } = await hostHere({ graceSeconds: 0 });
    const [first] = await seated('party', { clock: { moveSeconds: 1 } });
    expect((await first.until(over)).frame.outcome).toEqual({
      scores: [0, 1, 0],
      reason: 'timeout',
    });
    expect(await first.move('step')).toEqual(refused('not-allowed', /over/));
  });

  test('a clock runs out although everyone has left', async () => {
    const host = await hostHere({ graceSeconds: 0, idleSeconds: 0 });
    const [{ id }] = await host.seated('pig', { clock: { moveSeconds: 1 } });
    host.disperse();
    await expect.poll(async () => (await host.health()).rooms, { timeout: 60_000 }).toBe(0);
    expect((await host.api.file(id)).verdict).toEqual({ scores: [0, 1], reason: 'timeout' });
  });

  test('the gentler penalty makes a move for each late seat', async () => {
    const { seated } = await hostHere({ graceSeconds: 0 });
    const clock = { moveSeconds: 1, penalty: 'random-move' };
    const [first] = await seated('showdown', { clock, options: { rounds: 2 } });
    expect((await first.until(over)).frame.outcome.reason).toBe('points');
    expect(first.history).toHaveLength(2);
  });
});

describe('take-backs', () => {
  test("need every other player's consent, and are stored", async () => {
    const host = await hostHere();
    const [first, second, master] = await host.seated('party');
    expect(await first.send('take-back')).toEqual(refused('not-allowed', /no move/));
    await first.play('cheer', 'step');
    await second.play('step');
    await first.do('take-back');
    await second.do('answer', { accept: true });
    await first.do('answer', { accept: true });
    expect(first.table.takeBack).toEqual({ by: 0, agreed: [0, 1] });
    expect(first.history).toHaveLength(3);
    await master.do('answer', { accept: true });
    expect(master.history).toEqual(['cheer']);

    const late = await second.send('move', { id: 'late', text: 'cheer', takeBacks: 0 });
    expect(late).toEqual(refused('not-allowed', /taken back/));
    await first.play('cheer');
    host.disperse();
    await host.restart();
    expect((await host.visit(first.id)).history).toEqual(['cheer', 'cheer']);
  });

  test('are declined by a no, or by playing on', async () => {
    const { seated } = await hostHere();
    const [first, second] = await seated('party');
    await first.play('step');
    await first.do('take-back');
    await second.do('answer', { accept: false });
    expect(second.table.takeBack).toBeNull();
    await first.do('take-back');
    await second.play('step');
    expect(second.table).toMatchObject({ takeBack: null, takeBacks: 0 });
  });

  test('never cross a reveal, a roll of the dice or a secret peek', async () => {
    const { seated } = await hostHere();
    const crossing = refused('not-allowed', /revealed/);
    const [roller] = await seated('pig');
    await roller.play('roll');
    expect(await roller.send('take-back')).toEqual(crossing);

    const [first, second] = await seated('high-card');
    await first.play('knock');
    await second.play('peek');
    await first.do('take-back');
    expect(await first.move('peek')).toEqual(refused('not-allowed', /take-back/));
    expect(await second.send('answer', { accept: true })).toEqual(crossing);
    await second.play(String(second.frame.view.hand[0]));
    expect(await first.send('take-back')).toEqual(crossing);
    expect(first.table.takeBacks).toBe(0);
  });

  test('are granted by bots, except in a game with secrets', async () => {
    const { lobby } = await hostHere({ botPauseSeconds: 60 });
    for (const [game, move, granted] of [
      ['faulty', 'step', true],
      ['high-card', 'knock', false],
    ]) {
      const player = await lobby(game);
      await player.do('bot', { seat: 1, bot: 'random' });
      await player.play(move);
      expect((await player.send('take-back')).ok).toBe(granted);
      expect(player.history).toEqual(granted ? [] : [move]);
    }
  });
});
