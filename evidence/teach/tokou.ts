import { ai, built } from '../../bench/parts/built.ts';
import type * as Engine from '../../src/engine/stepper.ts';
import type * as Tokou from '../../src/games/tokou/rules/index.ts';
import type * as Judge from '../../src/games/tokou/rules/judge.ts';
import { addInputs, INPUTS, LEARNED_FIGHTERS } from '../../src/games/tokou/rules/position-inputs.ts';
import { Example } from './fit.ts';
import type { Syllabus } from './self-play.ts';

const { tokou } = await built<typeof Tokou>('games/tokou/rules/index');
const { judgingBot } = await built<typeof Judge>('games/tokou/rules/judge');
const { Stepper } = await built<typeof Engine>('engine/stepper');

const SEARCH = { iterations: 60, remember: true };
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
  rounds: 8,
  gamesPerRound: 700,
  lookAhead: 0.5,
  decay: 0.1,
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
        if (state.turn > steps.length) {
          const example = new Example();
          addInputs(fighters, state, example);
          steps.push({ examples: [example], seat: state.initiative });
        }
        const seat = stepper.nextActor;
        const moves = stepper.moves(seat);
        const thinking = { memory: memories[seat] };
        const decide = () => bot.decide(stepper.peek(seat, moves), rng, thinking).move;
        stepper.step(seat, moves.length > 1 ? decide() : moves[0]);
      }
      return stepper.botOutcome.scores[0];
    };
  },
};
