import type { Event } from '../rules/play.ts';
import type { View } from '../rules/view.ts';
import { Aside } from './speaker.tsx';
import { taunt } from './story.ts';

interface VoicesProps {
  readonly view: View;
  readonly events: readonly Event[];
  readonly remark?: string;
}

/** Angelo's hint, or what he and Zulzo have to say about a slip. */
export function Voices({ view, events, remark }: VoicesProps) {
  if (remark) return <Aside who="Angelo" text={remark} />;
  const slip = events.find(({ type }) => type === 'trap' || type === 'discord');
  const { lives } = view.climb;
  if (!slip || lives === 0) return null;
  const cause =
    slip.type === 'trap' ? 'That door was a trap.' : 'That was not the tune upside down.';
  const left = lives === 1 ? 'I can’t do it again on this floor.' : `You have ${lives} lives left.`;
  return (
    <>
      <Aside who="Angelo" text={`Caught you! ${cause} ${left}`} />
      <Aside who="Zulzo" text={taunt('slipped', view)} />
    </>
  );
}
