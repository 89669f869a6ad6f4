// Each machine is drawn about its middle, in centimetres.
import type { ReactNode } from 'react';
import type { EntityId } from '../../content/entities.ts';
import { Face, INK, OUTLINE, type Mood } from './face.tsx';

interface Pose {
  readonly mood: Mood;
  readonly effort?: Partial<Record<string, number>>;
  readonly heading?: number;
}

const busy = (effort = 0, motion: string) => (effort > 0.05 ? motion : undefined);
const facing = (heading: number) => ({ className: 'sl-glide', style: { rotate: `${heading}deg` } });

function Lamp({ mood, effort: { light = 0 } = {} }: Pose) {
  return (
    <>
      <path d="M-5 0h10v30h-10zM-26 42q26-26 52 0z" fill="#c98a4b" />
      <path d="M28 6v16m0 3v1" />
      <path
        d="M-26-52h52l18 56q-11 9-22 0-11 9-22 0-11 9-22 0-11 9-22 0z"
        fill={`color-mix(in srgb, #ffe97a ${light * 100}%, #e9b9a0)`}
      />
      <Face mood={mood} y={-24} />
    </>
  );
}

function Vacuum({ mood, effort: { suction } = {}, heading = 90 }: Pose) {
  return (
    <>
      <g {...facing(heading)}>
        {[-24, 24].map((y) => (
          <g key={y} transform={`translate(30 ${y})`}>
            <path
              d="M-15 0h30M-8-13l16 26M8-13l-16 26"
              strokeWidth={3}
              className={busy(suction, 'sl-spin')}
            />
          </g>
        ))}
        <circle r={37} fill="#5cc0b8" />
        <path d="M19-32a37 37 0 0 1 0 64z" fill="#f2856d" />
      </g>
      <circle r={27} fill="#e9fbf5" strokeWidth={3} />
      <Face mood={mood} scale={0.9} />
    </>
  );
}

function Hood({ mood, effort: { fan } = {} }: Pose) {
  return (
    <>
      <path d="M-30 2h60l6 42h-72z" fill="#9db8f0" />
      <circle cy={-24} r={36} fill="#f4f8ff" />
      <g transform="translate(0 -24)">
        <path
          d="M0 0v-28q22 8 0 28h28q-8 22-28 0v28q-22-8 0-28h-28q8-22 28 0"
          fill="#6f93e0"
          strokeWidth={3}
          className={busy(fan, 'sl-spin')}
        />
      </g>
      <Face mood={mood} y={26} scale={0.85} />
    </>
  );
}

function Stove({ mood, effort: { heater = 0 } = {} }: Pose) {
  return (
    <>
      <path d="M-10-62h20v24h-20zM-26 34l-6 14M26 34l6 14" fill="#8a7468" />
      <path d="M-26-42h52q26 42 6 80h-64q-20-38 6-80z" fill="#e8705a" />
      <Face mood={mood} y={-20} />
      <rect x={-20} y={4} width={40} height={26} rx={9} fill={heater ? '#ffd257' : INK} />
      {heater > 0 && (
        <path
          d="M0 8q14 12 6 19h-12q-8-7 6-19"
          fill="#f0562e"
          stroke="none"
          className="sl-flicker"
        />
      )}
    </>
  );
}

function Sorter({ mood }: Pose) {
  return (
    <>
      <path d="M-14 26h28l8 20h-44z" fill="#fff6e6" />
      <path d="M0-42v-12" />
      <circle cy={-57} r={6} fill="#f6c445" />
      <rect x={-42} y={-42} width={84} height={70} rx={20} fill="#c7a4e8" />
      <circle cx={-14} cy={-16} r={13} fill="#fff" strokeWidth={3} />
      <circle cx={14} cy={-16} r={13} fill="#fff" strokeWidth={3} />
      <Face mood={mood} y={-10} scale={1.1} />
    </>
  );
}

function Gardener({ mood, heading = 0 }: Pose) {
  return (
    <>
      <g {...facing(heading)}>
        <path d="M-20-39h36v12h-36zM-20 27h36v12h-36z" fill="#6b5142" />
        <path d="M24-6h18l10-8v28l-10-8h-18z" fill="#d7e3e0" />
        <circle r={32} fill="#f6c445" />
      </g>
      <Face mood={mood} y={5} scale={0.9} />
      <path d="M-36-14q36-10 72 0-10-8-18-8-18-26-36 0-8 0-18 8z" fill="#f3dfae" strokeWidth={3} />
      <path d="M0-34q-2-18-18-18 0 16 18 18 4-20 20-20 0 18-20 20" fill="#7fbf5a" strokeWidth={3} />
    </>
  );
}

const DRAWINGS: Record<EntityId, (pose: Pose) => ReactNode> = {
  lamp: Lamp,
  vacuum: Vacuum,
  hood: Hood,
  stove: Stove,
  sorter: Sorter,
  gardener: Gardener,
};

export function MachineArt({ id, ...pose }: Pose & { readonly id: EntityId }) {
  const Drawing = DRAWINGS[id];
  return (
    <g {...OUTLINE}>
      <ellipse cy={38} rx={38} ry={11} fill={INK} stroke="none" opacity={0.16} />
      <g className={`sl-mood-${pose.mood}`}>
        <Drawing {...pose} />
      </g>
    </g>
  );
}

export function Portrait(props: Pose & { readonly id: EntityId }) {
  return (
    <svg className="sl-portrait" viewBox="-62 -68 124 124" aria-hidden>
      <MachineArt {...props} />
    </svg>
  );
}
