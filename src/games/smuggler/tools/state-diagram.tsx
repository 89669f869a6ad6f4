import { useMemo } from 'react';
import type { StateGraph } from '../../../ai/index.ts';
import type { State } from '../rules/state.ts';
import { describeState } from '../rules/wording.ts';
import type { World } from '../rules/world.ts';

const WIDTH = 600;
const MARGIN = 20;
/** Beyond this many, only the lines of shortest solutions are drawn. */
const MOST_LINES = 5000;

/** Columns by flights from the start. Each state is put near those that lead to it. */
function arrange(graph: StateGraph<State>) {
  const columns: number[][] = [];
  graph.forEach(({ depth }, node) => (columns[depth] ??= []).push(node));
  const tallest = Math.max(...columns.map((column) => column.length));
  const height = Math.min(280, 50 + tallest * 30);
  const across = (WIDTH - 2 * MARGIN) / Math.max(1, columns.length - 1);
  const down = Math.min(40, (height - 2 * MARGIN) / Math.max(1, tallest - 1));
  const pulls = graph.map((): number[] => []);
  const pull = (node: number) =>
    pulls[node].reduce((total, y) => total + y, 0) / pulls[node].length;
  const points: { x: number; y: number }[] = [];
  for (const [depth, column] of columns.entries()) {
    for (const [row, node] of column.sort((a, b) => pull(a) - pull(b)).entries()) {
      const y = height / 2 + (row - (column.length - 1) / 2) * down;
      points[node] = { x: MARGIN + depth * across, y };
      for (const next of graph[node].next) if (graph[next].depth > depth) pulls[next].push(y);
    }
  }
  return { points, height, radius: Math.max(2, Math.min(8, down / 2.4, across / 2.4)) };
}

interface StateDiagramProps {
  readonly world: World;
  readonly graph: StateGraph<State>;
  readonly selected: number;
  readonly onSelect: (node: number) => void;
}

export function StateDiagram({ world, graph, selected, onSelect }: StateDiagramProps) {
  const { points, height, radius } = useMemo(() => arrange(graph), [graph]);
  const drawing = useMemo(() => {
    const isShortest = (node: number) => {
      const { depth, toWin } = graph[node];
      return toWin !== null && depth + toWin === graph[0].toWin;
    };
    const edges = graph.flatMap(({ next }, from) => next.map((to) => [from, to]));
    const trace = (chosen: number[][]) =>
      chosen
        .map(([from, to]) => `M${points[from].x} ${points[from].y}L${points[to].x} ${points[to].y}`)
        .join('');
    const best = edges.filter(
      ([from, to]) => isShortest(from) && isShortest(to) && graph[to].depth > graph[from].depth,
    );
    return (
      <>
        {edges.length <= MOST_LINES && (
          <path
            className="smuggler-edges"
            d={trace(edges)}
            opacity={Math.min(0.6, 8 / Math.sqrt(edges.length))}
          />
        )}
        <path className="smuggler-edges" data-shortest d={trace(best)} strokeWidth={radius / 3} />
        {graph.map(({ state, toWin }, node) => {
          const { x, y } = points[node];
          const kind =
            toWin === null
              ? 'dead'
              : toWin === 1
                ? 'goal'
                : isShortest(node)
                  ? 'shortest'
                  : 'other';
          const size = kind === 'goal' ? radius + 2 : radius;
          return (
            <rect
              key={node}
              data-node={kind}
              x={x - size}
              y={y - size}
              width={2 * size}
              height={2 * size}
              rx={kind === 'dead' ? 0 : size}
              onClick={() => onSelect(node)}
            >
              <title>{describeState(world, state)}</title>
            </rect>
          );
        })}
      </>
    );
  }, [world, graph, points, radius, onSelect]);
  return (
    <figure className="smuggler-diagram">
      <svg
        viewBox={`0 0 ${WIDTH} ${height}`}
        role="img"
        aria-label={`State graph of ${graph.length} states`}
      >
        {drawing}
        <circle
          className="smuggler-chosen"
          cx={points[selected].x}
          cy={points[selected].y}
          r={radius + 6}
        />
      </svg>
      <figcaption>
        <span data-node="shortest">On a shortest line</span>
        <span data-node="other">Detour</span>
        <span data-node="dead">Dead end</span>
        <span data-node="goal">Ready to lift off</span>
      </figcaption>
    </figure>
  );
}
