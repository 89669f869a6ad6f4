import { useState } from 'react';
import type { Trouble } from '../../rules/state.ts';
import type { World } from '../../rules/world.ts';
import { Creature, lookOf } from '../art/creature.tsx';
import type { Mood } from '../art/face.tsx';
import { CREAM, GOLD, INK, OUTLINE, RED } from '../art/palette.ts';
import type { Piece, Point } from './layout.ts';

/** What a manifest's cargo reacts to. */
export interface Drama {
  readonly trouble?: Trouble;
  /** Whether the trouble has happened, and is not only feared. */
  readonly struck?: boolean;
  readonly won?: boolean;
}

type Role = 'feasting' | 'eaten' | 'jailed' | 'melted' | 'cheering' | 'trembling';

function partOf(type: number, { trouble, struck, won }: Drama): { mood: Mood; role?: Role } {
  if (won) return { mood: 'happy', role: 'cheering' };
  if (!trouble || trouble.kind === 'stranded') return { mood: 'calm' };
  if ('threat' in trouble && trouble.threat === type) {
    return struck ? { mood: 'happy', role: 'feasting' } : { mood: 'hungry' };
  }
  if (trouble.victim !== type) return { mood: struck ? 'scared' : 'calm' };
  if (trouble.kind === 'lonely') return { mood: 'sad', role: struck ? 'melted' : undefined };
  if (!struck) return { mood: 'scared', role: 'trembling' };
  const arrested = trouble.kind === 'caught' || trouble.kind === 'betrayed';
  return arrested ? { mood: 'sad', role: 'jailed' } : { mood: 'gone', role: 'eaten' };
}

interface TokenProps {
  readonly world: World;
  readonly piece: Piece;
  readonly place: Point & { readonly scale: number };
  readonly drama: Drama;
  /** How it comes on stage. */
  readonly entrance?: 'dropping' | 'boarding';
  /** The step whose flight is being shown. A token that came with it waits for the ship. */
  readonly step?: number;
  readonly onPress?: () => void;
}

export function Token({ world, piece, place, drama, entrance, step, onPress }: TokenProps) {
  const [firstStep] = useState(step);
  const { type, count } = piece;
  const { mood, role } = partOf(type, drama);
  return (
    <g
      className="smuggler-token"
      data-cargo={world.types[type]}
      data-pressable={onPress !== undefined}
      style={{ transform: `translate(${place.x}px, ${place.y}px) scale(${place.scale})` }}
      onClick={(event) => {
        if (!onPress) return;
        event.stopPropagation();
        onPress();
      }}
    >
      <g data-entrance={entrance} data-awaited={step !== undefined && step === firstStep}>
        <ellipse rx={32} ry={7} fill={INK} opacity={0.25} />
        <g data-role={role}>
          <Creature look={lookOf(world, type)} mood={mood} />
          {role === 'eaten' && (
            <ellipse cy={-108} rx={22} ry={6} fill="none" stroke={GOLD} strokeWidth={5} />
          )}
        </g>
        {role === 'jailed' && (
          <path
            className="smuggler-cage"
            d="M-46 2v-80q46-50 92 0v80zM-23 2v-98M0 2v-105M23 2v-98"
            fill="none"
            stroke={RED}
            strokeWidth={5}
          />
        )}
        {world.illegal[type] && (
          <g transform="translate(-30 -12)" {...OUTLINE} strokeWidth={2.5}>
            <circle r={13} fill={RED} />
            <path d="M-6 0h12" stroke={CREAM} strokeWidth={5} />
          </g>
        )}
        {count > 1 && (
          <text className="smuggler-count" x={8} y={8}>
            ×{count}
          </text>
        )}
      </g>
    </g>
  );
}
