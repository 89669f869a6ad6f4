import { expect, test } from 'vitest';
import { Match } from '../../../engine/index.ts';
import { CORNERS, PIECES } from '../rules/compass.ts';
import { sureWayHome } from '../rules/errands.ts';
import exitGate from '../rules/index.ts';
import { kitOf } from '../rules/maze.ts';
import { whoIsHome } from './board/home.ts';
import { coach } from './coach.ts';

function orderedGate() {
  const match = new Match(exitGate, {
    seed: 'order',
    options: { width: 3, height: 3, ordered: true },
  });
  const [gate] = match.copyState().gates;
  const { goals, order } = gate.answer;
  return {
    match,
    order,
    letters: order.map((piece) => PIECES[piece]),
    told: (seat) =>
      coach({ frame: match.frame(seat), options: match.options }, [], { errands: [] }),
    callGoals: () =>
      match.playTurns(goals.map((corner, piece) => `2:say-${PIECES[piece]}-${CORNERS[corner]}`)),
    bringHome(piece) {
      while (match.view(1).panel.selected !== piece) match.playText(1, 'next');
      const way = sureWayHome(kitOf(match.options), gate, piece, match.copyState().pieces[piece]);
      match.playTurns(way.map((direction) => `1:${direction}`));
    },
  };
}

test('each station is told what the team is waiting for', () => {
  const { match, told, callGoals } = orderedGate();
  callGoals();
  expect([told(0), told(1)]).toEqual(
    Array(2).fill('The team waits for Solution to call out the order.'),
  );
  expect(told(2)).toContain('call it out: the order');
  match.playTurns(['2:walk-floor']);
  expect(told(1)).toBe('Nobody is at Solution. Walk there, and call out the order.');
});

test('pieces that came in the wrong order lose their ticks, and Board is told how to mend it', () => {
  const { match, order, letters, told, callGoals, bringHome } = orderedGate();
  callGoals();
  match.playText(2, `say-order-${letters.join('')}`);
  for (const place of [0, 1, 3]) bringHome(order[place]);
  expect(told(0)).toContain(`${letters[3]} came too early. Bring ${letters[2]} home first`);
  bringHome(order[2]);
  const { panel, heard } = match.view(0);
  expect(order.map((piece) => whoIsHome(panel, heard)[piece])).toEqual([true, true, true, false]);
  expect(told(0)).toBe(
    `${letters[3]} came too early. Drive ${letters[3]} one cell off its corner and back.`,
  );
  bringHome(order[3]);
  expect(match.view(0).open).toBe(true);
});
