import { ai, built } from '../../bench/parts/built.ts';
import type * as Engine from '../../src/engine/stepper.ts';
import { draw } from '../../src/games/tokou/rules/deck.ts';
import type * as Forecasting from '../../src/games/tokou/rules/forecast.ts';
import type * as Tokou from '../../src/games/tokou/rules/index.ts';
import type * as Planning from '../../src/games/tokou/rules/planning-bot.ts';
import { INPUTS, LEARNED_FIGHTERS } from '../../src/games/tokou/rules/position-inputs.ts';
import { Example } from './fit.ts';
import type { Syllabus } from './self-play.ts';

const { tokou } = await built<typeof Tokou>('games/tokou/rules/index');
const { Forecast } = await built<typeof Forecasting>('games/tokou/rules/forecast');
const { planningBot } = await built<typeof Planning>('games/tokou/rules/planning-bot');
const { Stepper } = await built<typeof Engine>('engine/stepper');

const PLANNING = { iterations: 25, remember: true };
const SEATS = [0, 1];
const usual = tokou.options.parse({});
const pairings = LEARNED_FIGHTERS.flatMap((left) =>
  LEARNED_FIGHTERS.map((right) => {
    const options = { ...usual, fighters: [left, right] };
    // The evaluation is of a position before its draw, so the draw is made here.
    return { options, rules: tokou.rules({ ...options, draw: 0 }, tokou.rulesVersion) };
  }),
);

export const tokouSyllabus: Syllabus = {
  inputs: INPUTS,
  units: 16,
  rounds: 12,
  // Luck drowns most of what a game teaches, so the last rounds need many.
  gamesIn: (round) => (round < 6 ? 1500 : 9000),
  lookAhead: 0.3,
  decay: 0.05,
  player(weights, round) {
    const net = new ai.ValueNet(weights);
    const tables = pairings.map(({ options, rules }) => {
      const forecast = new Forecast(net, options);
      const bot =
        round === 0 ? ai.createBot(tokou, options, 'mcts:10') : planningBot(forecast, PLANNING);
      return { rules, forecast, bot };
    });
    return (rng, steps) => {
      const { rules, forecast, bot } = rng.pick(tables);
      const stepper = Stepper.start(rules, rng);
      const { state } = stepper;
      const thinking = SEATS.map(() => ({ memory: {} }));
      const playTurn = () => {
        const { turn } = state;
        while (state.turn === turn && !stepper.botOutcome) {
          const seat = stepper.nextActor;
          const seen = stepper.peek(seat, stepper.moves(seat));
          stepper.step(seat, bot.decide(seen, rng, thinking[seat]).move);
        }
      };
      playTurn();
      while (!stepper.botOutcome) {
        const examples = SEATS.map((seat) => {
          const example = new Example();
          forecast.inputs.add(state, seat, example);
          return { example, seat };
        });
        for (const player of state.players) draw(player, usual.draw, rng);
        playTurn();
        // A plan's own value would not do, as it was found against random plans.
        const searched = (forecast.judge(state, 0) + 1 - forecast.judge(state, 1)) / 2;
        steps.push({ examples, searched });
      }
      return stepper.botOutcome.scores[0];
    };
  },
};
