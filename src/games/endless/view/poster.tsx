import { Glyph } from './glyph.tsx';
import { Sky } from './sky.tsx';

const ROWS = ['o.xx.', '.xox ', 'oxoo.', '.oxx.', ' .o. '];
/** Cubes of the next ring, on their way down: column, row and height. */
const FALLING = [
  [4, 1, 170],
  [0, 4, 150],
];

function Cube({
  column,
  row,
  mark,
  lift = 0,
}: {
  column: number;
  row: number;
  mark: string;
  lift?: number;
}) {
  const seat = 'xo'.indexOf(mark);
  return (
    <g
      transform={`translate(${400 + (column - row) * 62} ${95 + (column + row) * 36 - lift})`}
      strokeWidth={12}
      strokeLinejoin="round"
    >
      <path d="M-42 0v38L0 62V24z" fill="#f2b28c" stroke="#f2b28c" />
      <path d="M42 0v38L0 62V24z" fill="#dd8f77" stroke="#dd8f77" />
      <path d="M0-24L42 0 0 24-42 0z" fill="#fff1d6" stroke="#fff1d6" />
      {seat >= 0 && (
        <g transform="scale(2.1 1.35)">
          <Glyph seat={seat} />
        </g>
      )}
    </g>
  );
}

export function Poster() {
  return (
    <svg viewBox="0 0 800 500" preserveAspectRatio="xMidYMid slice" aria-hidden>
      <Sky radius={1} />
      {ROWS.flatMap((marks, row) =>
        [...marks].map(
          (mark, column) =>
            mark !== ' ' && <Cube key={`${row} ${column}`} {...{ column, row, mark }} />,
        ),
      )}
      {FALLING.map(([column, row, lift]) => (
        <Cube key={lift} {...{ column, row, lift }} mark="." />
      ))}
    </svg>
  );
}
