import { Button } from '../controls/button.tsx';
import { listOf, t } from '../language/words.ts';
import { Unreadable } from '../storage/use-listing.tsx';
import { trackerOf, type Campaign } from './campaign.ts';
import { stageOf, type Stage } from './progress.ts';
import { MOST_STARS, Stars } from './stars.tsx';
import { useCampaign } from './use-campaign.ts';

const PADLOCK = 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3';

interface LevelListProps<Best> {
  readonly campaign: Campaign<Best>;
  /** A level's best result, in a few words. */
  readonly describe?: (best: Best) => string;
}

/** Every level with its lock, stars and best, in the theme's colours, and the button for the next. */
export function LevelList<Best>({ campaign, describe }: LevelListProps<Best>) {
  const journey = useCampaign(campaign);
  if (!journey) return null;
  const { stages, extras, next, problems, play } = journey;
  const { hasStars } = trackerOf(campaign);
  const won = stages.filter(({ standing }) => standing === 'won').length;
  const stars = stages.reduce((total, stage) => total + stage.stars, 0);
  const noteOn = ({ best, needs }: Stage<Best>) => {
    if (best !== undefined) return describe?.(best) ?? t('Won');
    const titles = needs.map((id) => t(stageOf(journey, id)?.title ?? id));
    return needs.length > 0
      ? t('Locked. First win {titles}', { titles: listOf(titles) })
      : t('Not yet won');
  };
  return (
    <div className="level-list">
      <div className="buttons">
        {next && (
          <Button look="primary" icon="play" onPress={() => play(next.id)}>
            {won > 0 ? t('Continue') : t('Begin')}: {t(next.title)}
          </Button>
        )}
        <p>
          {t('{won} of {n} won', { won, n: stages.length })}
          {hasStars &&
            ` · ${t('{earned} of {stars} stars', { earned: stars, stars: stages.length * MOST_STARS })}`}
        </p>
      </div>
      <Unreadable problems={problems} />
      <ol>
        {[...stages, ...extras].map((stage, index) => (
          <li key={stage.id}>
            <button
              type="button"
              data-standing={stage.standing}
              aria-current={stage === next}
              disabled={stage.standing === 'locked'}
              onClick={() => play(stage.id)}
            >
              <span className="level-number" aria-hidden>
                {stage.standing === 'locked' ? (
                  <svg viewBox="0 0 24 24">
                    <path d={PADLOCK} />
                  </svg>
                ) : index < stages.length ? (
                  index + 1
                ) : (
                  '+'
                )}
              </span>
              <b>{t(stage.title)}</b>
              {hasStars && stage.standing !== 'locked' && <Stars earned={stage.stars} />}
              <small>{noteOn(stage)}</small>
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}
