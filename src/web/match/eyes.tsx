import type { Viewer } from '../../engine/index.ts';
import { Select, type Presentation } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import { useSignal } from '../../ui/signal.ts';
import type { LocalSession } from '../session/local-session.ts';

const OWN = 'own';

/** For an author at work: shows the match as any seat sees it. */
export function Eyes({
  session,
  presentation,
}: {
  session: LocalSession;
  presentation: Presentation;
}) {
  const { eyes, scene } = useSignal(session.state);
  const viewerOf = (value: string): Viewer | undefined =>
    value === OWN ? undefined : value === 'spectator' ? value : Number(value);
  return (
    <Select
      label={t('Whose eyes')}
      value={String(eyes ?? OWN)}
      options={[
        { value: OWN, text: t('My eyes') },
        ...scene.players.map((_, seat) => ({
          value: String(seat),
          text: presentation.seatName(seat, scene.options),
        })),
        { value: 'spectator', text: t('Spectator') },
      ]}
      onChange={(value) => session.lookThrough(viewerOf(value))}
    />
  );
}
