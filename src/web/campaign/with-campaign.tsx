import { defineCampaign, type Presentation } from '../../ui/index.ts';
import { t } from '../../ui/language/words.ts';
import { LevelsPage } from './levels-page.tsx';
import { LEVELS_PAGE } from './next-level.tsx';

/**
 * Gives an author's game what it lacks of a campaign: the campaign itself if it lists levels, and
 * the level page. A game with a `quickStart` has its own way through its levels.
 */
export function withCampaign(presentation: Presentation): Presentation {
  const { game, cover } = presentation;
  const isPlain = presentation.campaign === undefined;
  const campaign =
    presentation.campaign ??
    (game.levels?.length && !presentation.quickStart && defineCampaign({ game }));
  if (!campaign) return presentation;
  const Page = () => <LevelsPage {...{ campaign, isPlain }} />;
  const page = { title: t('Levels'), listed: true, load: () => Promise.resolve({ default: Page }) };
  return {
    ...presentation,
    campaign,
    cover: { ...cover, pages: { [LEVELS_PAGE]: page, ...cover?.pages } },
  };
}
