import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  buildGraph,
  LOOP,
  MISSING,
  silence,
  tickGraph,
} from '../../src/games/syslogic/rules/graph.ts';

const SETTINGS = { seed: 10, numRuns: 500 };
const GARBAGE = 0.123;

/** Nodes in any order, with links in any order. Without loops, links lead only to a higher rank. */
const graphs = (loops) =>
  fc
    .array(
      fc.record({
        rank: fc.nat(99),
        outputs: fc.nat(3),
        picks: fc.array(fc.option(fc.tuple(fc.nat(999), fc.nat(99))), { maxLength: 3 }),
      }),
      { maxLength: 40, size: 'max' },
    )
    .map((plans) => {
      const ports = plans.flatMap(({ outputs }, from) =>
        Array.from({ length: outputs }, (_, output) => ({ from, output })),
      );
      const links = plans.flatMap(({ picks, rank }, to) => {
        const offered = ports.filter(({ from }) => loops || plans[from].rank < rank);
        return picks.flatMap((pick, input) =>
          pick && offered.length > 0
            ? { ...offered[pick[0] % offered.length], to, input, arrival: pick[1] }
            : [],
        );
      });
      const nodes = plans.map(({ picks, outputs }) => ({ inputs: picks.length, outputs }));
      return { nodes, links: links.sort((one, other) => one.arrival - other.arrival) };
    });

/** Tells its inputs and its outputs apart. */
const mix = (node, inputs) =>
  [1, 2, 3].map(
    (output) =>
      inputs.reduce(
        (sum, value, input) => sum + value * (input + 1.3),
        node * 0.07 + output * 0.11,
      ) % 1,
  );

function run(graph) {
  const signals = silence(graph);
  const ran = [];
  tickGraph(
    graph,
    signals,
    (node, inputs) => (ran.push(node), mix(node, inputs)),
    () => GARBAGE,
  );
  return { signals, ran };
}

function reaches(links, from, to) {
  const seen = new Set([from]);
  for (const node of seen) for (const link of links) if (link.from === node) seen.add(link.to);
  return seen.has(to);
}

test('every wired node runs once, after its inputs, and only links on a loop are cut', () => {
  let cuts = 0;
  const isValid = ({ nodes, links }) => {
    const graph = buildGraph(nodes, links);
    const { ran } = run(graph);
    const wired = [...nodes.keys()].filter(
      (node) =>
        nodes[node].inputs === 0 || links.some(({ from, to }) => from === node || to === node),
    );
    expect(ran.toSorted((a, b) => a - b)).toEqual(wired);
    for (const { from, to, input } of links) {
      const isCut = graph.feeds[graph.firstInput[to] + input] === LOOP;
      cuts += Number(isCut);
      expect(isCut ? reaches(links, to, from) : ran.indexOf(from) < ran.indexOf(to)).toBe(true);
    }
  };
  fc.assert(fc.property(graphs(true), isValid), SETTINGS);
  expect(cuts).toBeGreaterThan(100);
});

test('without loops, the results are those of a naive evaluator', () => {
  const agrees = ({ nodes, links }) => {
    const naive = (node) =>
      mix(
        node,
        Array.from({ length: nodes[node].inputs }, (_, input) => {
          const link = links.find((one) => one.to === node && one.input === input);
          return link ? naive(link.from)[link.output] : GARBAGE;
        }),
      );
    const graph = buildGraph(nodes, links);
    const { signals, ran } = run(graph);
    for (const node of ran) {
      const outputs = signals.outputs.slice(graph.firstOutput[node], graph.firstOutput[node + 1]);
      expect(outputs).toEqual(naive(node).slice(0, nodes[node].outputs));
    }
  };
  fc.assert(fc.property(graphs(false), agrees), SETTINGS);
});

test('a chain of 100,000 builds, and carries a signal in one tick', () => {
  const nodes = Array.from({ length: 100_000 }, (_, node) => ({
    inputs: node ? 1 : 0,
    outputs: 1,
  }));
  const links = nodes.slice(1).map((_, from) => ({ from, output: 0, to: from + 1, input: 0 }));
  const graph = buildGraph(nodes, links);
  const signals = silence(graph);
  tickGraph(
    graph,
    signals,
    (_node, [input = 0.75]) => [input],
    () => GARBAGE,
  );
  expect(graph.order).toHaveLength(100_000);
  expect(signals.outputs.at(-1)).toBe(0.75);
});

test('the node that closes a loop keeps its other inputs', () => {
  const nodes = [
    { inputs: 0, outputs: 1 },
    { inputs: 3, outputs: 1 },
    { inputs: 1, outputs: 1 },
  ];
  const links = [
    [0, 1, 0],
    [1, 2, 0],
    [2, 1, 1],
  ].map(([from, to, input]) => ({ from, output: 0, to, input }));
  const graph = buildGraph(nodes, links);
  expect(graph.feeds).toEqual([0, LOOP, MISSING, 1]);
  const { inputs, outputs } = run(graph).signals;
  expect(inputs).toEqual([outputs[0], GARBAGE, GARBAGE, outputs[1]]);
});
