// sys:logic's execution graph: the time a module, in a short chain and in a long one.
import type * as Graphs from '../src/games/syslogic/rules/graph.ts';
import { built } from './parts/built.ts';
import { median, rate, verdict, whole } from './parts/measure.ts';

const MODULES_A_SAMPLE = 3_000_000;
const LENGTHS = [1000, 10_000, 100_000];

const { buildGraph, silence, tickGraph } = await built<typeof Graphs>('games/syslogic/rules/graph');

async function modulesASecond(length: number, job: () => void): Promise<number> {
  const sample = () => {
    for (let done = 0; done < MODULES_A_SAMPLE; done += length) job();
    return MODULES_A_SAMPLE;
  };
  return median([await rate(sample), await rate(sample), await rate(sample)]);
}

const rates: Record<'Build' | 'Tick', number[]> = { Build: [], Tick: [] };
for (const length of LENGTHS) {
  const nodes = Array.from({ length }, (_, node) => ({ inputs: node > 0 ? 1 : 0, outputs: 1 }));
  const links = nodes.slice(1).map((_, from) => ({ from, output: 0, to: from + 1, input: 0 }));
  const graph = buildGraph(nodes, links);
  const signals = silence(graph);
  const flip = (_node: number, inputs: readonly number[]) => [1 - (inputs.at(0) ?? 0)];
  const build = await modulesASecond(length, () => buildGraph(nodes, links));
  const tick = await modulesASecond(length, () => tickGraph(graph, signals, flip, () => 0));
  rates.Build.push(build);
  rates.Tick.push(tick);
  console.log(`${whole(length)} modules: ${whole(build)} built and ${whole(tick)} run a second`);
}
for (const [job, [shortest, , longest]] of Object.entries(rates)) {
  const ratio = shortest / longest;
  // Quadratic time would give 100. Leaving the processor's cache costs a small factor.
  verdict(
    `${job} time a module, 100,000 beside 1,000`,
    `${ratio.toFixed(2)} times`,
    'linear, within 3',
    ratio <= 3,
  );
}
