import type { Scanner } from '../../rules/world.ts';
import { CREAM, GOLD, INK, OUTLINE, RED, STEEL } from '../art/palette.ts';

interface BeamProps {
  readonly beam: Scanner;
  /** The flight whose lamp is marked, counted from 0. */
  readonly flight: number;
  readonly lit: boolean;
  /** The outline of its light, from the lens at the origin. */
  readonly light: string;
}

const LAMP = 19;

/** A customs satellite, with a lamp for each flight of its schedule. */
export function Beam({ beam, flight, lit, light }: BeamProps) {
  const { schedule, cover } = beam;
  return (
    <g>
      <path className="smuggler-light" d={light} data-lit={lit} />
      <g {...OUTLINE} strokeWidth={3}>
        <path d="M-38-9h18v18h-18zM20-9h18v18h-18zM-38 0h76" fill="#3f6fd8" />
        <circle r={17} fill={STEEL} />
        <circle r={10} fill={lit ? RED : INK} />
        {lit && <circle cx={3} cy={-3} r={3} fill={CREAM} stroke="none" />}
      </g>
      {schedule.length > 1 &&
        schedule.map((on, index) => (
          <g key={index} transform={`translate(${(index - (schedule.length - 1) / 2) * LAMP} -30)`}>
            <circle r={7} fill={on ? RED : INK} stroke={on ? CREAM : STEEL} strokeWidth={2} />
            {on && <circle r={2.5} fill={CREAM} />}
            {index === flight % schedule.length && <path d="M-7-20h14l-7 10z" fill={GOLD} />}
          </g>
        ))}
      {cover > 1 && (
        <text className="smuggler-tag" y={40}>
          ×{cover}
        </text>
      )}
    </g>
  );
}
