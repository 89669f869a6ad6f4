import { socketAt, type Layout, type Wire } from '../../rules/grid/layout.ts';
import { signalAt, type Machine } from '../../rules/machine.ts';
import { isOn } from '../../rules/signal.ts';
import { WORDS } from '../../content/words.ts';
import { useWording } from '../language.ts';
import { middleOf, spotOf, type Spot } from './hands.ts';

export const lineOf = (spots: readonly Spot[]) =>
  spots.map(({ x, y }) => `${x * 100},${y * 100}`).join(' ');

export function courseOf(layout: Layout, { from, to, path }: Wire): Spot[] {
  const [start, end] = [socketAt(layout, from), socketAt(layout, to)];
  return start && end ? [spotOf(start), ...path.map(middleOf), spotOf(end)] : [];
}

export function signalOn(machine: Machine, { from }: Wire): number {
  const socket = socketAt(machine.layout, from);
  return socket ? signalAt(machine, socket) : 0;
}

/** Like wool: its core swells with the number, and beads run along it while it is on. */
export function Wires({ machine, chosen }: { readonly machine: Machine; readonly chosen?: Wire }) {
  const { say, number } = useWording();
  return machine.layout.wires.map((wire) => {
    const course = courseOf(machine.layout, wire);
    const points = lineOf(course);
    const signal = signalOn(machine, wire);
    const tag = course[Math.floor(course.length / 2)];
    return (
      <g key={wire.from} className="sl-wire" data-on={isOn(signal)} data-chosen={wire === chosen}>
        <polyline points={points} />
        <polyline
          points={points}
          className="sl-wire-core"
          style={{ strokeWidth: 3 + signal * 12 }}
        />
        {isOn(signal) && <polyline points={points} className="sl-wire-beads" />}
        {wire.path.length > 0 && (
          <g transform={`translate(${tag.x * 100} ${tag.y * 100})`}>
            <rect x={-30} y={-25} width={60} height={50} rx={14} />
            <text y={-2}>{number(signal)}</text>
            <text y={17} className="sl-wire-word">
              {say(isOn(signal) ? WORDS.on : WORDS.off)}
            </text>
          </g>
        )}
      </g>
    );
  });
}
