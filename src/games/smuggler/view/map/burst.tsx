import type { Trouble } from '../../rules/state.ts';
import { CREAM, OUTLINE, RED } from '../art/palette.ts';
import { at, type Point } from './layout.ts';

export const CRIES: Readonly<Record<Trouble['kind'], string>> = {
  eaten: 'Chomp!',
  outnumbered: 'Mobbed!',
  lonely: 'Sniff…',
  caught: 'Busted!',
  betrayed: 'Squawk!',
  stranded: 'Stuck!',
};

const SPIKES = 28;
const OUTLINE_POINTS = Array.from({ length: SPIKES }, (_, spike) => {
  const angle = (2 * Math.PI * spike) / SPIKES;
  const reach = spike % 2 === 0 ? 1 : 0.76;
  return `${Math.cos(angle) * 104 * reach},${Math.sin(angle) * 48 * reach}`;
}).join(' ');

export function Burst({ kind, point }: { readonly kind: Trouble['kind']; readonly point: Point }) {
  return (
    <g transform={at(point)}>
      <g className="smuggler-burst">
        <polygon points={OUTLINE_POINTS} fill={RED} {...OUTLINE} stroke={CREAM} />
        <text y={11}>{CRIES[kind]}</text>
      </g>
    </g>
  );
}
