import { PIECES } from '../../rules/compass.ts';
import { INK } from './palette.ts';
import { Piece } from './symbols.tsx';

interface RoverProps {
  readonly piece: number;
  /** A piece dozes until its name is called, and beams on the corner that was called for it. */
  readonly mood: 'dozing' | 'awake' | 'home';
}

const LIDS = { dozing: 'M-.08 0q.08 .09 .16 0', home: 'M-.08 .04q.08-.14 .16 0' };

/** A piece as it stands in the maze, with wheels and eyes. */
export function Rover({ piece, mood }: RoverProps) {
  return (
    <g className="eg-rover" data-mood={mood}>
      <ellipse cy={0.5} rx={0.48} ry={0.12} fill="#0006" />
      {[-0.27, 0.27].map((x) => (
        <circle key={x} cx={x} cy={0.4} r={0.12} fill="#c6d3d9" stroke={INK} strokeWidth={0.08} />
      ))}
      <g transform="scale(.92)">
        <Piece piece={piece} />
      </g>
      {[-0.16, 0.16].map((x) => (
        <g key={x} transform={`translate(${x} -.44)`} stroke={INK} strokeWidth={0.05}>
          <circle r={0.16} fill="#fff" />
          {mood === 'awake' ? (
            <circle cy={0.02} r={0.05} fill={INK} />
          ) : (
            <path d={LIDS[mood]} fill="none" strokeLinecap="round" />
          )}
        </g>
      ))}
    </g>
  );
}

export function RoverIcon(props: RoverProps) {
  return (
    <svg
      className="eg-piece"
      viewBox="-0.62 -0.64 1.24 1.28"
      role="img"
      aria-label={PIECES[props.piece]}
    >
      <Rover {...props} />
    </svg>
  );
}
