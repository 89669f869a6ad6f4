import { Button, useArcade, type Finish } from '../../../ui/index.ts';
import { AREAS } from '../rules/names.ts';
import type { Options } from '../rules/options.ts';
import { TOWER } from '../rules/tower.ts';
import type { View } from '../rules/view.ts';
import { Tableau } from './art/tableau.tsx';
import { ExplainButton } from './explanation.tsx';
import { TutorialKey } from './tutorial-key.tsx';

export function Finale({ outcome }: Finish<View, Options>) {
  return <Tableau subject={outcome.scores[0] === 1 ? 'angelo' : 'zulzo'} />;
}

export function Sequel({ view, options }: Finish<View, Options>) {
  const { start } = useArcade();
  const index = TOWER.findIndex(({ id }) => id === options.level.id);
  const next = index < 0 ? undefined : TOWER.at(index + 1);
  const area = next?.puzzles[0].area ?? view.floor.area;
  return (
    <>
      {next && (
        <Button look="primary" icon="play" onPress={() => start({ level: next.id })}>
          {area === view.floor.area ? `Next: ${next.title}` : `Up to ${AREAS[area].name}`}
        </Button>
      )}
      {view.safe !== null && <ExplainButton view={view} />}

      <TutorialKey />
    </>
  );
}
