// For the tests of the tabletop kit, which declare their games in a few lines.
import { Match } from '../../src/engine/index.ts';
import { defineTable } from '../../src/tabletop/index.ts';

export function matchOf(players, rules, seed = '1') {
  return new Match(defineTable({ id: 'test', players, rules }), { seed });
}
export const logOf = (match, viewer) =>
  match.events(viewer, 0).flatMap((event) => (event.type === 'log' ? event.text : []));
export const reasonOf = (match, seat, move) => match.play(seat, move).reason;
