import { Button, useArcade, useCampaign, type Finish } from '../../../ui/index.ts';
import { CHAPTERS, missionOf, MISSIONS, starsFor } from '../rules/campaign.ts';
import type { Options } from '../rules/game.ts';
import type { State } from '../rules/state.ts';
import { plural } from '../rules/wording.ts';
import { worldOf } from '../rules/world.ts';
import { CreatureIcon, lookOf } from './art/creature.tsx';
import { Dragon } from './art/dragon.tsx';
import { Sky } from './art/sky.tsx';
import { Stars } from './art/stars.tsx';
import { campaign } from './campaign.ts';

const MOST_GUESTS = 6;

export function Finale({ view, options: { level } }: Finish<State, Options>) {
  const world = worldOf(level);
  const hatched = view.won && missionOf(level) === MISSIONS.at(-1);
  return (
    <div className="smuggler-finale">
      <Sky />
      {view.won && level.par !== undefined && <Stars earned={starsFor(view.flights, level.par)} />}
      <div className="smuggler-line-up">
        {world.types
          .slice(0, MOST_GUESTS)
          .map((id, type) =>
            hatched && id === 'egg' ? (
              <Dragon key={id} />
            ) : (
              <CreatureIcon
                key={id}
                look={lookOf(world, type)}
                mood={view.won ? 'happy' : 'scared'}
              />
            ),
          )}
      </div>
      <p>
        {plural(view.flights, 'flight')}
        {level.par !== undefined && ` · par ${level.par}`}
      </p>
    </div>
  );
}

export function Sequel({ view }: Finish<State, Options>) {
  const { address } = useArcade();
  const journey = useCampaign(campaign);
  const [mission, next] = [journey?.current, journey?.following].map((stage) =>
    MISSIONS.find(({ id }) => id === stage?.id),
  );
  if (!view.won || !mission) return null;
  if (!next) {
    return (
      <a className="button primary" href={address('campaign')} data-primary>
        The end. See your stars
      </a>
    );
  }
  return (
    <Button look="primary" icon="play" onPress={() => journey?.play(next.id)}>
      {next.chapter === mission.chapter
        ? `Next: ${next.level.name}`
        : `Chapter ${next.chapter + 1}: ${CHAPTERS[next.chapter].title}`}
    </Button>
  );
}
