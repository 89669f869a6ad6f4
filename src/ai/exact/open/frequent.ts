import { Rng } from '../../../engine/rng.ts';
import type { Seat } from '../../../engine/rules.ts';
import type { Advice } from '../answer.ts';
import type { Graph, Spread } from './graph.ts';

const GAMES = 4000;
const MOST_MOVES = 400_000;
const MOST_CHOICES = 4000;

/**
 * The choices that come up most often in games of best play, with the best move at each. `pick`
 * chooses among a position's listed moves, and `choose` among a state's legal ones.
 */
export function frequentChoices(
  graph: Graph,
  root: Spread,
  pick: (seat: Seat, moves: Spread[]) => number,
  choose: (state: unknown, seat: Seat, moves: readonly unknown[]) => unknown,
): Advice[] {
  const { model, budget } = graph;
  const rng = new Rng('frequent');
  const draw = ({ targets, odds }: Spread) => targets[rng.weighted(odds)];
  const met = new Map<number, { games: number; last: number; next: Spread }>();
  let games = 0;
  for (let made = 0; games < GAMES && made < MOST_MOVES; games++) {
    for (let at = draw(root); at >= 0 && at < graph.listed && made < MOST_MOVES; made++) {
      let entry = met.get(at);
      if (!entry) {
        const moves = graph.movesAt(at);
        met.set(
          at,
          (entry = { games: 0, last: -1, next: moves[pick(graph.seats.get(at), moves)] }),
        );
      }
      if (entry.last < games) entry.games++;
      entry.last = games;
      at = draw(entry.next);
    }
  }
  const advice: Advice[] = [];
  for (const [position, entry] of [...met].sort(([, a], [, b]) => b.games - a.games)) {
    if (advice.length === MOST_CHOICES || !budget.hasTime()) break;
    const state = graph.stateAt(position);
    const { seat, moves, odds } = model.turn(state);
    if (odds || moves.length === 1) continue;
    const move = model.rules.notation.format(choose(state, seat, moves));
    const view = model.rules.view(state, seat);
    advice.push({ seat, view, frequency: entry.games / games, moves: [{ move, probability: 1 }] });
  }
  return advice;
}
