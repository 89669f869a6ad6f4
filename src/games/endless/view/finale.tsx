import type { Finish } from '../../../ui/index.ts';
import { pointsOn } from '../rules/move.ts';
import type { Options } from '../rules/options.ts';
import { pointOf } from '../rules/rings.ts';
import { EMPTY, type View } from '../rules/state.ts';
import { Glyph } from './glyph.tsx';

/** On a larger board the marks would be specks, so only the lines are drawn. */
const MOST_MARKS = 625;

/** The finished board in small, with the lines that were missed. */
export function Finale({ view: { radius, marks, players } }: Finish<View, Options>) {
  const side = 2 * radius + 1.4;
  const path = (lines: readonly number[]) =>
    lines
      .map(
        (line) =>
          `M${pointsOn(line)
            .map(({ x, y }) => `${x} ${y}`)
            .join('L')}`,
      )
      .join('');
  return (
    <svg
      className="en-finale"
      viewBox={`${-side / 2} ${-side / 2} ${side} ${side}`}
      fill="none"
      strokeLinecap="round"
      aria-hidden
    >
      <rect
        x={-radius - 0.55}
        y={-radius - 0.55}
        width={side - 0.3}
        height={side - 0.3}
        rx={0.35}
        fill="#fff1d6"
      />
      {players.map(({ claimed }, seat) => (
        <path
          key={seat}
          d={path(claimed)}
          stroke={['#ffb59a', '#93dad6'][seat]}
          strokeWidth={0.14}
        />
      ))}
      {marks.length <= MOST_MARKS &&
        marks.map(
          (seat, tile) =>
            seat !== EMPTY && (
              <g
                key={tile}
                transform={`translate(${pointOf(tile).x} ${pointOf(tile).y}) scale(0.03)`}
              >
                <Glyph seat={seat} />
              </g>
            ),
        )}
      <path
        d={path(players.flatMap(({ missed }) => missed))}
        stroke="#4b2a6b"
        strokeWidth={0.13}
        strokeDasharray="0.15 0.25"
      />
    </svg>
  );
}
