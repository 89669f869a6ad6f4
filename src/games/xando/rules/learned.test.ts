import { expect, test } from 'vitest';
import { createBot } from '../../../ai/index.ts';
import { Match, Rng } from '../../../engine/index.ts';
import classic from '../content/learned-classic.json' with { type: 'json' };
import withPowers from '../content/learned-powers.json' with { type: 'json' };
import { xando } from './game.ts';
import { judgeBy } from './judge.ts';
import { learnedNet } from './learned.ts';
import { CLASSIC_INPUTS, POWER_INPUTS } from './position-inputs.ts';
import { layTable } from './table.ts';

test('the weights are for these inputs', () => {
  expect([classic.inputs.length, withPowers.inputs.length]).toEqual([CLASSIC_INPUTS, POWER_INPUTS]);
});

test.each(['classic', 'powers'])(
  'in %s mode, the evaluation foresees who wins a random game',
  (mode) => {
    const options = xando.options.parse({ mode });
    const { evaluate } = judgeBy(learnedNet(options), layTable(options)).guide.cutoff;
    const calls = [];
    for (let index = 0; index < 150; index++) {
      const [match, rng] = [new Match(xando, { options }), new Rng(`${index}`)];
      while (!match.outcome) match.play(match.nextActor, rng.pick(match.moves(match.nextActor)));
      const [score] = match.outcome.scores;
      match.jump(match.length - 4 - (index % 2));
      if (score !== 0.5) calls.push(Math.round(evaluate(match.copyState())[0]) === score);
    }
    expect(calls.filter(Boolean).length / calls.length).toBeGreaterThan(0.66);
  },
);

test('master goes by it under the usual numbers alone', () => {
  const playsAlike = (options) => {
    const match = new Match(xando, { options });
    const [learned, plain] = [true, false].map((flag) =>
      createBot(xando, match.options, `master:ramp.first=200:learned=${flag}`).decide(
        match.observe(0),
        new Rng('a'),
      ),
    );
    return JSON.stringify(learned) === JSON.stringify(plain);
  };
  expect([{ decks: ['board', 'defence'] }, { health: 30 }].map(playsAlike)).toEqual([false, true]);
});
