import type { ReactNode } from 'react';
import type { Floor } from '../rules/floor.ts';
import { Angelo } from './art/angelo.tsx';
import { Inhabitant } from './art/inhabitant.tsx';
import { Pad } from './art/pad.tsx';
import { SprayCan } from './art/spray-can.tsx';
import { Zulzo } from './art/zulzo.tsx';
import { Rich } from './rich.tsx';

export function Portrait({
  floor,
  source: index,
}: {
  readonly floor: Floor;
  readonly source: number;
}) {
  const source = floor.sources[index];
  if (source.type === 'speaker') return <Inhabitant who={source.who} look={source.look} />;
  return source.type === 'pad' ? <Pad lit /> : <SprayCan />;
}

/** What can be seen of a speaker's state of mind, in a word. */
export function LookBadge({
  floor,
  source: index,
}: {
  readonly floor: Floor;
  readonly source: number;
}) {
  const source = floor.sources[index];
  if (source.type !== 'speaker' || source.look === 'clear') return null;
  return (
    <small className="zulzo-badge" data-look={source.look}>
      {source.look}
    </small>
  );
}

interface SpeakerProps {
  readonly picture: ReactNode;
  readonly name: ReactNode;
  readonly children: ReactNode;
}

/** A picture, a name, and what is said. */
export function Speaker({ picture, name, children }: SpeakerProps) {
  return (
    <div className="zulzo-speaker">
      <div className="zulzo-portrait">{picture}</div>
      <div>
        <strong>{name}</strong>
        {children}
      </div>
    </div>
  );
}

export function Aside({ who, text }: { readonly who: 'Angelo' | 'Zulzo'; readonly text: string }) {
  return (
    <div className="zulzo-aside" data-who={who}>
      {who === 'Angelo' ? <Angelo /> : <Zulzo />}
      <p>
        <strong>{who}</strong> <Rich text={text} />
      </p>
    </div>
  );
}
