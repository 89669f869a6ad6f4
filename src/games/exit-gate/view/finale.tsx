import type { Finish } from '../../../ui/index.ts';
import type { Options } from '../rules/options.ts';
import type { View } from '../rules/view.ts';
import { Figure } from './art/figure.tsx';
import { Hall } from './art/hall.tsx';

export function Finale({ outcome, view }: Finish<View, Options>) {
  const escaped = outcome.reason === 'escaped';
  const middle = (view.places.length - 1) / 2;
  return (
    <svg
      className="eg-finale"
      viewBox="60 10 480 250"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden
    >
      <Hall open={escaped} manned={[]} />
      {view.places.map((_, seat) => (
        <g key={seat} transform={`translate(${300 + (seat - middle) * 96} 246) scale(1.15)`}>
          <Figure suit={seat} bot={false} pose={escaped ? 'cheer' : 'stand'} />
        </g>
      ))}
    </svg>
  );
}
