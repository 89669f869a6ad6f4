// A team whose every member says "wait" at a shut gate is stuck for good. No slip may lead there.
import { expect, test } from 'vitest';
import { createBot } from '../../../ai/index.ts';
import { Match, Rng } from '../../../engine/index.ts';
import { playWithSlips } from '../../../../evidence/parts/slips.ts';
import { placeOnWay } from './errands.ts';
import exitGate from './index.ts';

const SMALL = { width: 3, height: 3 };

test.each([
  { players: 3 },
  { players: 2 },
  { players: 1 },
  { players: 3, turnBased: true },
  { players: 3, hazards: 3, ordered: true },
  { players: 2, hazards: 3, ordered: true },
  { players: 1, hazards: 3, ordered: true },
])('a player who slips at any station still gets out, with %j', (changes) => {
  const options = exitGate.options.parse({ ...SMALL, ...changes });
  const stuck = [];
  for (let game = 0; game < 12 * options.players; game++) {
    const seat = game % options.players;
    const bot = createBot(
      exitGate,
      options,
      ['easy', 'normal', 'master'][Math.floor(game / 3) % 3],
    );
    const ending = playWithSlips(
      exitGate.rules(options, 1),
      bot,
      { seat, rate: 0.08 },
      new Rng(`${game}`),
    );
    if (ending !== 'escaped') stuck.push(`${game}: ${ending}`);
  }
  expect(stuck).toEqual([]);
});

test('Board calls again for a piece that strayed and came back', () => {
  const match = new Match(exitGate, { seed: 'back', options: SMALL });
  const bot = createBot(exitGate, match.options, 'normal');
  const next = (seat) => bot.decide(match.observe(seat), new Rng('')).move;
  const seatWith = (seats) => seats.find((seat) => next(seat).type !== 'wait');
  const isLongLeg = () =>
    match.view(0).heard.legs.at(-1)?.cells === 2 &&
    next(0).type === 'wait' &&
    next(1).type === 'press';
  while (!isLongLeg()) match.play(seatWith([2, 0, 1]), next(seatWith([2, 0, 1])));
  const { direction } = next(1);
  const back = { up: 'down', down: 'up', left: 'right', right: 'left' }[direction];
  match.playTurns([direction, back, direction].map((press) => `1:${press}`));
  expect([next(1).type, next(0).call.kind]).toEqual(['wait', 'piece']);
});

test('a way off a corner and back is still ahead of a piece that has not moved', () => {
  const way = [7, 8, 7];
  expect([placeOnWay(way, 0, 7), placeOnWay(way, 1, 8), placeOnWay(way, 2, 7)]).toEqual([0, 1, 2]);
});
