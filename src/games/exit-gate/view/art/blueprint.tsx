import type { Answer } from '../../rules/generate.ts';
import type { GateSpec } from '../../rules/options.ts';
import { PIECE_COLOURS, YELLOW } from './palette.ts';
import { BOLT, Piece } from './symbols.tsx';

/** With more containers to a side than this, only some are numbered. */
const MOST_NUMBERS = 8;

interface BlueprintProps {
  readonly spec: GateSpec;
  readonly answer: Answer;
  readonly onCorner: (corner: number) => void;
  readonly onHazard: (container: number) => void;
}

/** The yard as its builders drew it. One unit is one container. The call sheet speaks for it. */
export function Blueprint({ spec: { width, height }, answer, onCorner, onHazard }: BlueprintProps) {
  const longest = Math.max(width, height);
  const pen = Math.max(longest, 4) / 8;
  const every = Math.ceil(longest / MOST_NUMBERS);
  const range = (count: number) => Array.from({ length: count }, (_, index) => index);
  const numbered = (count: number) => range(count).filter((index) => (index + 1) % every === 0);
  const rim = 1.8 * pen;
  return (
    <svg
      className="eg-blueprint"
      viewBox={`${-rim} ${-rim} ${width + 2 * rim} ${height + 2 * rim}`}
      strokeWidth={pen * 0.05}
      aria-hidden
    >
      <rect
        className="eg-fence"
        x={-0.2 * pen}
        y={-0.2 * pen}
        width={width + 0.4 * pen}
        height={height + 0.4 * pen}
        strokeDasharray={pen * 0.2}
      />
      {range(width * height).map((container) => {
        const isLive = answer.hazards.includes(container);
        return (
          <g
            key={container}
            className="eg-crate"
            data-live={isLive}
            transform={`translate(${container % width} ${Math.floor(container / width)})`}
            onClick={() => isLive && onHazard(container)}
          >
            <rect x={0.07} y={0.07} width={0.86} height={0.86} rx={0.06} />
            {isLive ? (
              <path
                d={BOLT}
                transform="translate(0.14 0.14) scale(0.03)"
                fill={YELLOW}
                stroke="none"
              />
            ) : (
              <path d="M.3 .22v.56M.5 .22v.56M.7 .22v.56" opacity={0.35} />
            )}
          </g>
        );
      })}
      <g className="eg-numbering" fontSize={pen * 0.68}>
        {numbered(width).map((column) => (
          <text key={column} x={column + 0.5} y={-0.45 * pen}>
            {column + 1}
          </text>
        ))}
        {numbered(height).map((row) => (
          <text key={row} x={-0.7 * pen} y={row + 0.5 + 0.24 * pen}>
            {row + 1}
          </text>
        ))}
      </g>
      {answer.goals.map((corner, piece) => {
        const [isRight, isLow] = [corner % 2 === 1, corner > 1];
        const x = isRight ? width + 0.9 * pen : -0.9 * pen;
        const y = isLow ? height + 0.9 * pen : -0.9 * pen;
        return (
          <g key={piece} cursor="pointer" onClick={() => onCorner(corner)}>
            <rect
              x={(isRight ? width - 1 : 0) + 0.07}
              y={(isLow ? height - 1 : 0) + 0.07}
              width={0.86}
              height={0.86}
              rx={0.06}
              fill={PIECE_COLOURS[piece]}
              opacity={0.85}
            />
            <g transform={`translate(${x} ${y}) scale(${1.5 * pen})`}>
              <Piece piece={piece} />
            </g>
          </g>
        );
      })}
    </svg>
  );
}
