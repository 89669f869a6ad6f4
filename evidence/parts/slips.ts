import type { Bot, Rng, Rules } from '../../src/engine/index.ts';
import type { Move } from '../../src/games/exit-gate/rules/move.ts';
import type { State } from '../../src/games/exit-gate/rules/state.ts';
import type { View } from '../../src/games/exit-gate/rules/view.ts';

const LONGEST = 50_000;

const kindOf = (move: Move) => (move.type === 'say' ? move.call.kind : move.type);

/**
 * Plays Exit Gate with one player who does as the hint says, but now and then makes any other move in
 * its place. A slip takes the place of a move, so it never helps out a team that is stuck.
 */
export function playWithSlips(
  rules: Rules<State, Move, View>,
  bot: Bot<State, Move, View>,
  fallible: { readonly seat: number; readonly rate: number },
  rng: Rng,
): 'escaped' | 'stuck' | 'endless' {
  const state = rules.setup(rng);
  const turnOf = (seat: number) => {
    const moves: Move[] = [];
    rules.moves(state, seat, moves);
    return {
      seat,
      moves,
      move: bot.decide({ seat, moves, view: rules.view(state, seat) }, rng).move,
    };
  };
  const everyone = Array.from({ length: rules.seats }, (_, seat) => seat);
  for (let length = 0; length < LONGEST; length++) {
    if (rules.outcome(state)) return 'escaped';
    const turns = everyone.map(turnOf);
    const busy = turns.filter(({ move }) => move.type !== 'wait');
    if (busy.length === 0) return 'stuck';
    const actors = rules.actors(state);
    const { seat, moves, move } = actors.length < rules.seats ? turns[actors[0]] : rng.pick(busy);
    const slips = seat === fallible.seat && move.type !== 'wait' && rng.chance(fallible.rate);
    const kind =
      slips &&
      (rng.chance(0.7)
        ? kindOf(move)
        : kindOf(rng.pick([...new Map(moves.map((one) => [kindOf(one), one])).values()])));
    rules.apply(
      state,
      seat,
      kind ? rng.pick(moves.filter((one) => kindOf(one) === kind)) : move,
      rng,
    );
  }
  return 'endless';
}
