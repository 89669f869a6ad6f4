import { useMemo, useState } from 'react';
import { Slider } from '../../../ui/index.ts';
import type { Level } from '../rules/level.ts';
import { LIFT_OFF } from '../rules/move.ts';
import { firstState } from '../rules/state.ts';
import { plural } from '../rules/wording.ts';
import { worldOf } from '../rules/world.ts';
import { tellFlight } from '../view/narration.ts';
import { Preview } from './preview.tsx';
import { StateDiagram } from './state-diagram.tsx';
import { MOST_DRAWN, type Study } from './study.ts';

export function formatCount(count: number | null): string {
  if (count === null) return '?';
  return count < 1e9 ? count.toLocaleString('en') : count.toPrecision(2);
}

function verdictOf({ analysis: { solvable, length } }: Study): string {
  if (solvable === null) return 'Not known: too many states to search here';
  return solvable ? `Solvable in ${plural(length, 'flight')}` : 'Proven unsolvable';
}

/** What the solver makes of a level. */
export function Findings({ level, study }: { readonly level: Level; readonly study: Study }) {
  const { analysis, idle, graph } = study;
  const world = useMemo(() => worldOf(level), [level]);
  const [chosen, choose] = useState(0);
  const selected = graph && chosen < graph.length ? chosen : 0;
  const node = graph?.at(selected);
  const figures = {
    'Shortest solutions': analysis.solutions,
    States: analysis.states,
    'Dead ends': analysis.deadEnds,
    'Losing flights': analysis.defeats,
  };
  const flights = analysis.moves.map(({ move }) => move).filter((move) => move !== LIFT_OFF);
  return (
    <>
      <Preview world={world} state={node?.state ?? firstState(world)} />
      <div role="status">
        <h2 data-solvable={analysis.solvable}>{verdictOf(study)}</h2>
        {idle.map((label, index) => (
          <p key={index} className="smuggler-warning">
            {label} does not affect the solution.
          </p>
        ))}
      </div>
      <dl className="smuggler-figures">
        {Object.entries(figures).map(([label, count]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{formatCount(count)}</dd>
          </div>
        ))}
      </dl>
      {graph && node && (
        <>
          <StateDiagram {...{ world, graph, selected }} onSelect={choose} />
          <Slider
            label="State to show"
            value={selected}
            min={0}
            max={graph.length - 1}
            text={`${node.depth} flown, ${node.toWin === null ? 'dead end' : `${node.toWin - 1} to go`}`}
            onChange={choose}
          />
        </>
      )}
      {!graph && (
        <p className="muted">The graph is drawn for up to {formatCount(MOST_DRAWN)} states.</p>
      )}
      {flights.length > 0 && (
        <details className="fold">
          <summary>A shortest solution</summary>
          <ol>
            {flights.map((flight, index) => (
              <li key={index}>{tellFlight(world, flight)}</li>
            ))}
          </ol>
        </details>
      )}
    </>
  );
}
