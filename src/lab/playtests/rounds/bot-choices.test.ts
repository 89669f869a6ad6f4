import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import marketModule from '../../../../tests/games/night-market/rules.ts';
import { defineGame, Match, Rng, toMatchFile } from '../../../engine/index.ts';
import { botChoices } from './bot-choices.ts';

test("a bot is asked about the tester's real decisions, and is the learned one if there is one", () => {
  const market = defineGame(marketModule);
  const match = new Match(market, { seed: 'careless' });
  const rng = new Rng('careless');
  const decisions = [];
  while (decisions.length < 6) {
    const [seat, move] = [match.nextActor, match.position];
    const moves = match.moves(seat);
    const { entry } = match.play(seat, rng.pick(moves));
    if (seat === 0 && moves.length > 1) decisions.push({ move, person: entry.text });
  }
  const strategy = readFileSync('tests/compat/strategy-1.json', 'utf8');
  const ask = (more) => botChoices(market, toMatchFile(match), 0, { seconds: 600, ...more });
  const { bot, pairs } = ask({ strategy });
  expect([bot, ask({}).bot]).toEqual(['learned:100', 'mcts:100']);
  expect(pairs).toMatchObject(decisions);
  expect(pairs.some((pair) => pair.bot !== pair.person)).toBe(true);
});
