import { ai, built } from '../../bench/parts/built.ts';
import type * as Engine from '../../src/engine/stepper.ts';
import type * as Tokou from '../../src/games/tokou/rules/index.ts';
import type * as Judge from '../../src/games/tokou/rules/judge.ts';
import {
  addInputs,
  INPUTS,
  LEARNED_FIGHTERS,
} from '../../src/games/tokou/rules/position-inputs.ts';
import { Example } from './fit.ts';
import type { Syllabus } from './self-play.ts';

const { tokou } = await built<typeof Tokou>('games/tokou/rules/index');
const { judgingBot } = await built<typeof Judge>('games/tokou/rules/judge');
const { Stepper } = await built<typeof Engine>('engine/stepper');

const SEARCH = { iterations: 80, remember: true };
const usual = tokou.options.parse({});
const pairings = LEARNED_FIGHTERS.flatMap((left, first) =>
  LEARNED_FIGHTERS.map((right, second) => {
    const options = { ...usual, fighters: [left, right] };
    return { options, fighters: [first, second], rules: tokou.rules(options, tokou.rulesVersion) };
  }),
);

export const tokouSyllabus: Syllabus = {
  inputs: INPUTS,
  units: 16,
  rounds: 12,
  gamesPerRound: 500,
  lookAhead: 0.4,
  decay: 0.05,
  player(weights, round) {
    const net = new ai.ValueNet(weights);
    const tables = pairings.map((pairing) => ({
      ...pairing,
      bot:
        round === 0
          ? ai.createBot(tokou, pairing.options, 'mcts:30')
          : judgingBot(net, pairing.rules, pairing.options, SEARCH),
    }));
    return (rng, steps) => {
      const { rules, fighters, bot } = rng.pick(tables);
      const stepper = Stepper.start(rules, rng);
      const { state } = stepper;
      const memories = [{}, {}];
      while (!stepper.botOutcome) {
        const { turn } = state;
        const examples = [0, 1].map((seat) => {
          const example = new Example();
          addInputs(fighters, state, seat, example);
          return { example, seat };
        });
        const hopes = [0.5, 0.5];
        while (state.turn === turn && !stepper.botOutcome) {
          const seat = stepper.nextActor;
          const moves = stepper.moves(seat);
          const isFirst = state.players[seat].plan.length === 0;
          if (moves.length === 1 && !isFirst) {
            stepper.step(seat, moves[0]);
            continue;
          }
          const { move, candidates } = bot.decide(stepper.peek(seat, moves), rng, {
            memory: memories[seat],
          });
          hopes[seat] = candidates[0].value;
          stepper.step(seat, move);
        }
        // Each seat's search flatters it about equally, which the mean takes out.
        steps.push({ examples, searched: (hopes[0] + 1 - hopes[1]) / 2 });
      }
      return stepper.botOutcome.scores[0];
    };
  },
};
