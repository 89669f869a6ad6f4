// The execution graph. It knows nodes, ports and links, and nothing of tiles or modules.
import { toSignal } from './signal.ts';

export interface Node {
  readonly inputs: number;
  readonly outputs: number;
}

/** At most one link leads to an input. */
export interface Link {
  readonly from: number;
  readonly output: number;
  readonly to: number;
  readonly input: number;
}

export const MISSING = -1;
export const LOOP = -2;

/** Ports are numbered through the whole graph: node `n` has those from `first[n]` to `first[n + 1]`. */
export interface Graph {
  /** Each node after its inputs. A node that needs inputs and has no link at all is left out. */
  readonly order: number[];
  readonly firstInput: number[];
  readonly firstOutput: number[];
  /** For each input: the output that feeds it, `MISSING` or `LOOP`. */
  readonly feeds: number[];
}

/** The last value at every port. */
export interface Signals {
  readonly inputs: number[];
  readonly outputs: number[];
}

const [NEW, OPEN, DONE] = [0, 1, 2];
const NONE = -1;

function offsets(nodes: readonly Node[], side: keyof Node): number[] {
  const first = new Array<number>(nodes.length + 1).fill(0);
  for (let node = 0; node < nodes.length; node++) first[node + 1] = first[node] + nodes[node][side];
  return first;
}

/** Depth first along the links, on a stack of its own, so that no chain is too long. */
function walker(count: number, links: readonly Link[], tail: 'from' | 'to') {
  const head = tail === 'from' ? 'to' : 'from';
  const pending = new Int32Array(count).fill(NONE);
  const sibling = new Int32Array(links.length);
  for (let index = links.length - 1; index >= 0; index--) {
    sibling[index] = pending[links[index][tail]];
    pending[links[index][tail]] = index;
  }
  const marks = new Uint8Array(count);
  const stack = new Int32Array(count);
  return (start: number, finish: (node: number) => void, closesLoop?: (link: Link) => void) => {
    if (marks[start] !== NEW) return;
    marks[start] = OPEN;
    stack[0] = start;
    for (let top = 0; top >= 0;) {
      const node = stack[top];
      const index = pending[node];
      if (index === NONE) {
        marks[node] = DONE;
        finish(node);
        top--;
        continue;
      }
      pending[node] = sibling[index];
      const next = links[index][head];
      if (marks[next] === OPEN) closesLoop?.(links[index]);
      if (marks[next] !== NEW) continue;
      marks[next] = OPEN;
      stack[++top] = next;
    }
  };
}

/** Walks forward from the sources to the ends, cutting each link that closes a loop, then back. */
export function buildGraph(nodes: readonly Node[], links: readonly Link[]): Graph {
  const firstInput = offsets(nodes, 'inputs');
  const firstOutput = offsets(nodes, 'outputs');
  const feeds = new Array<number>(firstInput[nodes.length]).fill(MISSING);
  const isFed = new Uint8Array(nodes.length);
  const onward = new Int32Array(nodes.length);
  for (const { from, output, to, input } of links) {
    feeds[firstInput[to] + input] = firstOutput[from] + output;
    isFed[to] = 1;
    onward[from]++;
  }

  const ends: number[] = [];
  const noteEnd = (node: number) => void (onward[node] === 0 && ends.push(node));
  const cut = ({ from, to, input }: Link) => {
    feeds[firstInput[to] + input] = LOOP;
    onward[from]--;
  };
  const forward = walker(nodes.length, links, 'from');
  for (let node = 0; node < nodes.length; node++) {
    const isSource = nodes[node].inputs === 0 || (!isFed[node] && onward[node] > 0);
    if (isSource) forward(node, noteEnd, cut);
  }
  // No source leads into a closed ring, so it is entered at its first node.
  for (let node = 0; node < nodes.length; node++) {
    if (isFed[node]) forward(node, noteEnd, cut);
  }

  const order: number[] = [];
  const append = (node: number) => void order.push(node);
  const kept = links.filter(({ to, input }) => feeds[firstInput[to] + input] !== LOOP);
  const back = walker(nodes.length, kept, 'to');
  for (const end of ends) back(end, append);
  return { order, firstInput, firstOutput, feeds };
}

export function silence({ feeds, firstOutput }: Graph): Signals {
  const outputs = new Array<number>(firstOutput[firstOutput.length - 1]).fill(0);
  return { inputs: feeds.map(() => 0), outputs };
}

/** Runs each node once. `garbage` stands in for an input that is missing or closes a loop. */
export function tickGraph(
  { order, firstInput, firstOutput, feeds }: Graph,
  { inputs, outputs }: Signals,
  run: (node: number, inputs: readonly number[]) => readonly number[],
  garbage: () => number,
): void {
  for (const node of order) {
    for (let port = firstInput[node]; port < firstInput[node + 1]; port++) {
      inputs[port] = feeds[port] < 0 ? garbage() : outputs[feeds[port]];
    }
    const results = run(node, inputs.slice(firstInput[node], firstInput[node + 1]));
    for (let port = firstOutput[node]; port < firstOutput[node + 1]; port++) {
      outputs[port] = toSignal(results[port - firstOutput[node]]);
    }
  }
}
