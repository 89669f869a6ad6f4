import type { Finish } from '../../../ui/index.ts';
import type { Options } from '../rules/options.ts';
import type { State } from '../rules/state.ts';
import { Fighter, type Pose } from './art/fighter.tsx';
import { GOLD, SEAT_COLOURS } from './art/palette.ts';
import { raysPath } from './art/shapes.tsx';

const CONFETTI = Array.from({ length: 26 }, (_, index) => ({
  x: (index * 163) % 440,
  y: (index * 67) % 150,
  colour: [GOLD, ...SEAT_COLOURS][index % 3],
  animationDelay: `${-((index * 0.37) % 2.6)}s`,
}));

export function finalPose(scores: readonly number[], seat: number): Pose {
  if (scores[0] === scores[1]) return 'rest';
  return scores[seat] > scores[seat ^ 1] ? 'cheer' : 'down';
}

export function Finale({ outcome: { scores } }: Finish<State, Options>) {
  const lead = Math.sign(scores[0] - scores[1]);
  return (
    <svg className="finale" viewBox="0 0 440 210" aria-hidden>
      <g transform={`translate(${220 - lead * 100} 100)`}>
        <path className="finale-rays" d={raysPath(480, 14)} />
      </g>
      {lead !== 0 &&
        CONFETTI.map(({ x, y, colour, animationDelay }) => (
          <rect
            key={x}
            {...{ x, y }}
            width="5"
            height="9"
            fill={colour}
            style={{ animationDelay }}
          />
        ))}
      <g transform="translate(120 108)">
        <Fighter seat={0} pose={finalPose(scores, 0)} />
      </g>
      <g transform="translate(320 108) scale(-1 1)">
        <Fighter seat={1} pose={finalPose(scores, 1)} />
      </g>
    </svg>
  );
}
