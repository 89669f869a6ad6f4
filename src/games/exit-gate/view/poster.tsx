import { Figure } from './art/figure.tsx';
import { Desk, Hall } from './art/hall.tsx';
import { Piece } from './art/symbols.tsx';

const CALLS = [
  { x: 70, y: 22, tail: 132, text: 'B, up 3!' },
  { x: 350, y: 50, tail: 468, text: 'Your other up!' },
];

export function Poster() {
  return (
    <svg viewBox="40 -80 520 390" preserveAspectRatio="xMidYMid slice" aria-hidden>
      <Hall open={false} manned={['board', 'solution']} />
      {[0, 1, 2, 3].map((piece) => (
        <g key={piece} transform={`translate(${216 + piece * 56} -26) scale(44)`}>
          <Piece piece={piece} />
        </g>
      ))}
      <g transform="translate(300 246)">
        <Figure suit={1} bot pose="stand" />
      </g>
      <Desk />
      <g transform="translate(140 290) scale(1.75)">
        <Figure suit={0} bot={false} pose="cheer" />
      </g>
      <g transform="translate(460 290) scale(1.6)">
        <Figure suit={2} bot={false} pose="stand" />
      </g>
      {CALLS.map(({ x, y, tail, text }) => (
        <g key={text} fill="#f4f7f2">
          <rect x={x} y={y} width={text.length * 11.5 + 32} height={46} rx={14} />
          <path d={`M${tail - 12} ${y + 44}l12 22l10 -22z`} />
          <text
            x={x + text.length * 5.75 + 16}
            y={y + 31}
            fill="#0b1519"
            fontSize={23}
            fontWeight={800}
            textAnchor="middle"
          >
            {text}
          </text>
        </g>
      ))}
    </svg>
  );
}
