import { formatSeconds, useSeconds, type Stopwatch } from '../../../ui/index.ts';
import { gateSpecs } from '../rules/options.ts';
import type { ShiftProps } from './crew.ts';
import { totalOf } from './wording.ts';

export function Gauges({ frame: { view }, options, stopwatch }: ShiftProps) {
  const specs = gateSpecs(options);
  const { width, height } = specs[view.gate];
  const { presses, par } = totalOf(view.results);
  return (
    <dl className="eg-gauges">
      <div>
        <dt>Gate</dt>
        <dd>{specs.length > 1 ? `${view.gate + 1}/${specs.length}` : `${width}×${height}`}</dd>
      </div>
      {view.results.length > 0 && (
        <div>
          <dt>Moves/par</dt>
          <dd>{`${presses}/${par}`}</dd>
        </div>
      )}
      {stopwatch && <Time stopwatch={stopwatch} />}
    </dl>
  );
}

function Time({ stopwatch }: { readonly stopwatch: Stopwatch }) {
  return (
    <div>
      <dt>Time</dt>
      <dd>{formatSeconds(useSeconds(stopwatch))}</dd>
    </div>
  );
}
