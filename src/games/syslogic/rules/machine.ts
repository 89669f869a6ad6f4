// Joins a grid to its execution graph.
import {
  buildGraph,
  LOOP,
  MISSING,
  silence,
  tickGraph,
  type Graph,
  type Signals,
} from './graph.ts';
import { socketAt, type Layout, type Socket } from './grid/layout.ts';
import { MODULES } from './tiles.ts';
import type { Body, World } from './world/world.ts';

/** Nodes and memories are in the order of the layout's parts. */
export interface Machine {
  readonly layout: Layout;
  readonly graph: Graph;
  readonly signals: Signals;
  readonly memories: number[][];
}

export type Fault = 'missing' | 'loop';

/** Called on an edit, and only then. Modules that stay keep their memories from `before`. */
export function assemble(layout: Layout, before?: Machine): Machine {
  const nodes = layout.parts.map(({ type, locked }) => {
    const { inputs = [], outputs = [] } = MODULES[type];
    return { inputs: inputs.length, outputs: locked ? 0 : outputs.length };
  });
  const links = layout.wires.flatMap((wire) => {
    const [from, to] = [socketAt(layout, wire.from), socketAt(layout, wire.to)];
    if (!from || !to) throw new Error(`The wire from ${wire.from} has a loose end.`);
    return {
      from: nodeOf(layout, from),
      output: from.index,
      to: nodeOf(layout, to),
      input: to.index,
    };
  });
  const graph = buildGraph(nodes, links);
  const memories = layout.parts.map(({ type, at }) => {
    const node = before?.layout.parts.findIndex((old) => old.at === at && old.type === type) ?? -1;
    return before?.memories[node] ?? [];
  });
  return { layout, graph, signals: silence(graph), memories };
}

function nodeOf({ parts }: Layout, { at }: Socket): number {
  return parts.findIndex((part) => part.at === at);
}

export function think(
  { layout, graph, signals, memories }: Machine,
  world: World,
  body: Body,
  garbage: () => number,
): void {
  const run = (node: number, inputs: readonly number[]) => {
    const { type, settings } = layout.parts[node];
    return MODULES[type].run?.({ inputs, settings, memory: memories[node], world, body }) ?? [];
  };
  tickGraph(graph, signals, run, garbage);
}

export function act(
  { layout, graph, signals, memories }: Machine,
  world: World,
  body: Body,
  seconds: number,
): void {
  body.effort = {};
  for (const node of graph.order) {
    const { type, settings } = layout.parts[node];
    const module = MODULES[type];
    if (!module.act) continue;
    const inputs = signals.inputs.slice(graph.firstInput[node], graph.firstInput[node + 1]);
    module.act({ inputs, settings, memory: memories[node], world, body }, seconds);
  }
}

export function signalAt({ layout, graph, signals }: Machine, socket: Socket): number {
  const node = nodeOf(layout, socket);
  return socket.isOutput
    ? signals.outputs[graph.firstOutput[node] + socket.index]
    : signals.inputs[graph.firstInput[node] + socket.index];
}

/** Why an input gets garbage, if it does. */
export function faultAt({ layout, graph }: Machine, socket: Socket): Fault | undefined {
  const node = nodeOf(layout, socket);
  if (socket.isOutput || !graph.order.includes(node)) return undefined;
  const feed = graph.feeds[graph.firstInput[node] + socket.index];
  if (feed === LOOP) return 'loop';
  return feed === MISSING ? 'missing' : undefined;
}

export function isBroken({ graph: { order, feeds, firstInput } }: Machine): boolean {
  return order.some((node) =>
    feeds.slice(firstInput[node], firstInput[node + 1]).some((feed) => feed < 0),
  );
}
