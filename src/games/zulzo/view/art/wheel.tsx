import { COLOURS, opposite } from '../../rules/colours.ts';
import { BONE, INK, PAINTS } from './palette.ts';

function around(index: number, radius: number) {
  const angle = (index / COLOURS.length) * 2 * Math.PI;
  return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
}

const PAIRS = COLOURS.slice(0, COLOURS.length / 2);

export function Wheel() {
  const label = PAIRS.map((colour) => `${colour} is opposite ${opposite(colour)}`).join(', ');
  return (
    <svg className="zulzo-wheel" viewBox="-150 -125 300 250" role="img" aria-label={label}>
      {COLOURS.map((colour, index) => {
        const from = around(index - 0.5, 120);
        const to = around(index + 0.5, 120);
        const { x, y } = around(index, 84);
        return (
          <g key={colour}>
            <path
              d={`M0 0L${from.x} ${from.y}A120 120 0 0 1 ${to.x} ${to.y}z`}
              fill={PAINTS[colour]}
              stroke={INK}
              strokeWidth={4}
            />
            <rect x={x - 32} y={y - 12} width={64} height={24} rx={12} fill={INK} />
            <text x={x} y={y + 5} textAnchor="middle" fill={BONE} fontSize={15} fontWeight={700}>
              {colour}
            </text>
          </g>
        );
      })}
      <circle r={50} fill={INK} />
      {PAIRS.map((colour, index) => (
        <path
          key={colour}
          d="M-6-34l6-9 6 9M0-43v86M-6 34l6 9 6-9"
          transform={`rotate(${index * 60})`}
          fill="none"
          stroke={BONE}
          strokeWidth={3}
        />
      ))}
    </svg>
  );
}
