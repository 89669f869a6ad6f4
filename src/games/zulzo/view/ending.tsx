import { Button, useCampaign, type Finish } from '../../../ui/index.ts';
import { AREAS } from '../rules/names.ts';
import type { Options } from '../rules/options.ts';
import { TOWER } from '../rules/tower.ts';
import type { View } from '../rules/view.ts';
import { Tableau } from './art/tableau.tsx';
import { campaign } from './campaign.ts';
import { ExplainButton } from './explanation.tsx';
import { TutorialKey } from './tutorial-key.tsx';

export function Finale({ outcome }: Finish<View, Options>) {
  return <Tableau subject={outcome.scores[0] === 1 ? 'angelo' : 'zulzo'} />;
}

export function Sequel({ view }: Finish<View, Options>) {
  const journey = useCampaign(campaign);
  const next = TOWER.find(({ id }) => id === journey?.following?.id);
  const area = next?.puzzles[0].area ?? view.floor.area;
  return (
    <>
      {next && (
        <Button look="primary" icon="play" onPress={() => journey?.play(next.id)}>
          {area === view.floor.area ? `Next: ${next.title}` : `Up to ${AREAS[area].name}`}
        </Button>
      )}
      {view.safe !== null && <ExplainButton view={view} />}

      <TutorialKey />
    </>
  );
}
