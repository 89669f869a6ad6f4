import { expect, test } from 'vitest';
import { Match, resolveOptions } from '../../../engine/index.ts';
import { xando } from '../rules/index.ts';
import { tutorial } from './tutorial.ts';

test('every scripted move is legal, and each lesson ends as it says', () => {
  const endings = tutorial.map(({ title, changes, opening = [], steps }) => {
    const match = new Match(xando, { options: resolveOptions(xando, changes) });
    match.playTurns(opening, title);
    for (const { move, replies = [] } of steps) {
      match.playTurns([`0:${move}`, ...replies.map((reply) => `1:${reply}`)], title);
    }
    return [match.outcome?.reason, match.view(0).players[1].health];
  });
  expect(endings).toEqual([
    [undefined, 12],
    ['ko', 4],
    ['tko', 0],
  ]);
});
