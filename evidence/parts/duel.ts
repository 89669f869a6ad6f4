// Two bots in one thread, with a watch on the CPU time that each takes.
import { ai, built, engine } from '../../bench/parts/built.ts';
import type { Bot, Game, Rules } from '../../src/engine/index.ts';
import type * as Stepping from '../../src/engine/stepper.ts';
import { figure } from '../../src/lab/statistics/figures.ts';
import { Moments } from '../../src/lab/statistics/moments.ts';

const { Stepper } = await built<typeof Stepping>('engine/stepper');

/** These games warm the code up, and find the rival's iterations. They don't count. */
const WARM_UP = 6;

type MakeBot = (options: unknown, rules: Rules) => Bot;

export interface Duel {
  readonly game: Game;
  /** The options of each pair of games, in turn. The bots change seats within a pair. */
  readonly settings: readonly object[];
  readonly games: number;
  readonly bot: MakeBot;
  /** The default is plain search from a fresh tree, with as many iterations as take the same time. */
  readonly rival?: MakeBot;
}

class Watch {
  milliseconds = 0;
  moves = 0;

  get perMove(): number {
    return this.milliseconds / this.moves;
  }

  time<Result>(job: () => Result): Result {
    const before = process.cpuUsage();
    const result = job();
    const { user, system } = process.cpuUsage(before);
    this.milliseconds += (user + system) / 1000;
    this.moves++;
    return result;
  }
}

/** The first bot's mean score, and that in words with both bots' times. */
export function duel({ game, settings, games, bot, rival }: Duel) {
  const scores = new Moments();
  let watches = [new Watch(), new Watch()];
  let iterations = 100;
  /** The sum of the rival's budgets. */
  let asked = 0;
  const plain: MakeBot = (_options, rules) => ({
    decide(observation, rng) {
      asked += iterations;
      return ai.search(rules, observation, { iterations }, rng);
    },
  });
  for (let index = -WARM_UP; index < games; index++) {
    if (index <= 0) [watches, asked] = [[new Watch(), new Watch()], 0];
    const pair = (index + WARM_UP) >> 1;
    const options = game.options.parse(settings[pair % settings.length]);
    const rules = game.rules(options, game.rulesVersion);
    const bots = [bot, rival ?? plain].map((make) => ({ bot: make(options, rules), memory: {} }));
    const first = index & 1;
    const stepper = Stepper.start(rules, new engine.Rng(`duel/${pair}`));
    const rng = new engine.Rng(`duel/bots/${index}`);
    while (!stepper.botOutcome) {
      const seat = stepper.nextActor;
      const moves = stepper.moves(seat);
      const { bot: mover, memory } = bots[seat ^ first];
      const decide = () => mover.decide(stepper.peek(seat, moves), rng, { memory }).move;
      stepper.step(seat, moves.length > 1 ? watches[seat ^ first].time(decide) : moves[0]);
    }
    if (index >= 0) scores.add(stepper.botOutcome.scores[first]);
    const [own, other] = watches;
    if (asked > 0) iterations = Math.ceil((own.perMove * asked) / other.milliseconds);
  }
  const score = scores.estimate('share');
  const times = watches.map(({ perMove }) => perMove.toFixed(1)).join(' and ');
  const words = `${figure(score, 'share')} in ${games} games, at ${times} CPU-ms a move`;
  return { ...score, words };
}
