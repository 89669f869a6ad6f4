import { trackerOf } from '../../ui/campaign/campaign.ts';
import { stageOf } from '../../ui/campaign/progress.ts';
import { Stars } from '../../ui/campaign/stars.tsx';
import { Button, useArcade, useCampaign } from '../../ui/index.ts';
import type { Campaign, Origin } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import { earnsProgress } from '../../ui/origin.ts';
import './campaign.css';

export const LEVELS_PAGE = 'levels';

/** Whether a match of this origin is on a level that is won, and so has a way on. */
export function leadsOn(campaign: Campaign, origin: Origin | undefined): boolean {
  const progress = trackerOf(campaign).progress.get();
  return (
    earnsProgress(origin) && !!progress && stageOf(progress, origin?.level)?.standing === 'won'
  );
}

/** The first buttons of the ending, for a game that has no `Sequel` of its own. */
export function NextLevel({ campaign }: { readonly campaign: Campaign }) {
  const { address } = useArcade();
  const journey = useCampaign(campaign);
  const { current, following = journey?.next } = journey ?? {};
  if (!current) return null;
  return (
    <>
      {trackerOf(campaign).hasStars && (
        <p className="level-best">
          {t('Your best at {title}:', { title: t(current.title) })} <Stars earned={current.stars} />
        </p>
      )}
      {following ? (
        <Button look="primary" icon="play" onPress={() => journey?.play(following.id)}>
          {t('Next: {title}', { title: t(following.title) })}
        </Button>
      ) : (
        <a className="button primary" href={address(LEVELS_PAGE)} data-primary>
          {t('Every level is won. See them all')}
        </a>
      )}
    </>
  );
}
