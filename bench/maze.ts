// Exit Gate's generation time for each container, from the default size to the limit.
import type * as ExitGate from '../src/games/exit-gate/rules/index.ts';
import { built, engine } from './parts/built.ts';
import { median, rate, verdict, whole } from './parts/measure.ts';

const CONTAINERS_A_SAMPLE = 2_000_000;

const { exitGate } = await built<typeof ExitGate>('games/exit-gate/rules/index');
const rates: number[] = [];
for (const side of [8, 16, 32]) {
  const options = engine.resolveOptions(exitGate, { width: side, height: side, hazards: 8 });
  const rules = exitGate.rules(options, exitGate.rulesVersion);
  const rng = new engine.Rng('bench');
  const generate = () => {
    for (let made = 0; made < CONTAINERS_A_SAMPLE; made += side * side) rules.setup(rng);
    return CONTAINERS_A_SAMPLE;
  };
  rates.push(median([await rate(generate), await rate(generate), await rate(generate)]));
  console.log(`${side}×${side}: ${whole(rates[rates.length - 1])} containers a second`);
}
const ratio = rates[0] / rates[rates.length - 1];
verdict(
  'Time a container, 32×32 beside 8×8',
  `${ratio.toFixed(2)} times`,
  'linear, within 1.2',
  ratio <= 1.2,
);
