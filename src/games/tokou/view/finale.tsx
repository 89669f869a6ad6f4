import type { Finish } from '../../../ui/index.ts';
import type { Options } from '../rules/options.ts';
import type { View } from '../rules/view.ts';
import { restingStance } from './arena/staging.ts';
import { looksOf } from './art/looks.ts';
import { Rig } from './art/rig.tsx';
import { Backdrop, Boards } from './art/scenery.tsx';

const PETALS = Array.from(
  { length: 22 },
  (_, index) => `translate(${340 + ((index * 211) % 960)} ${150 + ((index * 97) % 330)})`,
);

export function Finale({ outcome, options }: Finish<View, Options>) {
  return (
    <svg
      className="tokou-finale"
      viewBox="300 190 1000 540"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden
    >
      <Backdrop />
      <g transform="translate(0 640)">
        <Boards />
      </g>
      {looksOf(options).map(({ build, dye }, seat) => (
        <g
          key={seat}
          transform={
            seat === 0 ? 'translate(590 700) scale(1.2)' : 'translate(1010 700) scale(-1.2 1.2)'
          }
          style={{ filter: dye }}
        >
          <Rig build={build} pose={restingStance(outcome, seat).pose} />
        </g>
      ))}
      {PETALS.map((transform, index) => (
        <g key={transform} transform={transform}>
          <path
            className="tokou-petal"
            d="M0 0Q14-12 22 4Q8 14 0 0Z"
            style={{ animationDelay: `${-index * 0.43}s` }}
          />
        </g>
      ))}
    </svg>
  );
}
