import { isOn } from '../../rules/contraband.ts';
import type { World } from '../../rules/world.ts';
import { CREAM, OUTLINE, RED } from '../art/palette.ts';
import { Beam } from './beam.tsx';
import { at, type Layout } from './layout.ts';

export function lanesOf({ places }: World): number[][] {
  return places.flatMap(({ neighbours }, from) =>
    neighbours.filter((to) => to > from).map((to) => [from, to]),
  );
}

interface LanesProps {
  readonly world: World;
  readonly layout: Layout;
}

export function Lanes({ world, layout }: LanesProps) {
  return (
    <g fill="none" stroke={CREAM} strokeLinecap="round" opacity={layout.boost > 1 ? 0.8 : 0.5}>
      {lanesOf(world).map(([from, to]) => {
        const [start, middle, end] = [
          layout.berthOf(from),
          layout.midway(from, to),
          layout.berthOf(to),
        ];
        const pull = (axis: 'x' | 'y') => 2 * middle[axis] - (start[axis] + end[axis]) / 2;
        const d = `M${start.x} ${start.y}Q${pull('x')} ${pull('y')} ${end.x} ${end.y}`;
        return (
          <path
            key={d}
            d={d}
            strokeWidth={5 * layout.boost}
            strokeDasharray={`0.1 ${10 + 5 * layout.boost}`}
          />
        );
      })}
      {world.places.map((_, zone) => (
        <circle key={zone} transform={at(layout.berthOf(zone))} r={10} strokeWidth={3} />
      ))}
    </g>
  );
}

export function Beams({ world, layout, flight }: LanesProps & { readonly flight: number }) {
  return world.beams.map((beam, index) => {
    const [from, to] = beam.ends;
    const shared = { beam, flight, lit: isOn(beam, flight) };
    // A second beam on the same place stands beside the first.
    const twins = world.beams
      .slice(0, index)
      .filter(({ ends }) => ends.toSorted().join() === beam.ends.toSorted().join()).length;
    if (beam.ends.length === 1) {
      const { x, y } = layout.points[from];
      return (
        <g key={index} transform={at({ x: x + 122 - twins * 244, y: y + 92 })}>
          <Beam
            {...shared}
            light={`M0 0L${twins ? -16 : 16}-170Q${twins ? 130 : -130}-215 ${twins ? 266 : -266}-100z`}
          />
        </g>
      );
    }
    const { x, y } = layout.midway(from, to);
    const [start, end] = [layout.berthOf(from), layout.berthOf(to)];
    const degrees = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
    return (
      <g key={index} transform={at({ x: x + twins * 80, y: y - 62 })}>
        <Beam {...shared} light="M0 0l42 120q-42 20-84 0z" />
        {beam.oneWay && (
          <path
            transform={`translate(0 66) rotate(${degrees})`}
            d="M-22-7h22v-11l24 18-24 18v-11h-22z"
            fill={RED}
            {...OUTLINE}
            stroke={CREAM}
            strokeWidth={3}
          />
        )}
      </g>
    );
  });
}
