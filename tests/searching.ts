// What the tests of search share.
import { search } from '../src/ai/index.ts';
import { Match, Rng } from '../src/engine/index.ts';

export function think(game, options, moves, settings, thinking = undefined) {
  const match = new Match(game, { options, seed: 'match' });
  match.playTurns(moves);
  return search(match.rules, match.observe(match.nextActor), settings, new Rng('bot'), thinking);
}

export const variant = (game, changes) => ({
  ...game,
  rules: (options) => ({ ...game.rules(options), ...changes(game.rules(options)) }),
});
