import { useState } from 'react';
import { Button, Unreadable, useCampaign } from '../../../ui/index.ts';
import { AREAS } from '../rules/names.ts';
import { AREA_LEVELS, DAILY, ENDLESS, TOWER } from '../rules/tower.ts';
import { KINDS } from '../rules/floor.ts';
import { Feather } from './art/angelo.tsx';
import { Climber } from './art/climber.tsx';
import { DoorArt } from './art/door.tsx';
import { Scenery } from './art/scenery.tsx';
import { Zulzo } from './art/zulzo.tsx';
import { campaign, floorsText, slipsText } from './campaign.ts';
import { Cutscene } from './cutscene.tsx';
import { ENDING } from './story.ts';
import { TutorialKey } from './tutorial-key.tsx';
import './styles/tower.css';

export default function TowerPage() {
  const journey = useCampaign(campaign);
  const [remembering, setRemembering] = useState(false);
  if (!journey) return null;
  const { stages, extras, next, problems, play } = journey;
  const [endless, daily] = extras.map(({ best }) => best);
  const climbed = stages.filter(({ standing }) => standing === 'won');
  return (
    <div className="zulzo-map">
      <aside>
        <Zulzo />
        <p>
          {climbed.length} of {TOWER.length} levels climbed. A feather marks each on which no life
          was lost.
        </p>
        {next && (
          <Button look="primary" icon="play" onPress={() => play(next.id)}>
            Climb: {next.title}
          </Button>
        )}
        <Button look={next ? 'plain' : 'primary'} onPress={() => play(ENDLESS.id)}>
          {ENDLESS.title}
          {endless && ` · best ${floorsText(endless.solved)}`}
        </Button>
        <Button onPress={() => play(DAILY.id)}>
          {DAILY.title}
          {daily && ` · ${slipsText(daily.slips).toLowerCase()}`}
        </Button>
        {stages.at(-1)?.standing === 'won' && (
          <Button onPress={() => setRemembering(true)}>See the ending again</Button>
        )}
        <Unreadable problems={problems} />
        <TutorialKey />
      </aside>
      <div className="zulzo-tiers">
        {AREA_LEVELS.map((levels, area) => (
          <section key={area} data-area={area}>
            <Scenery area={area} windows={0} />
            <h2>
              {AREAS[area].name} <small>{AREAS[area].blurb}</small>
            </h2>
            <ol>
              {levels.map((level, index) => {
                const stage = stages[TOWER.indexOf(level)];
                const { best } = stage;
                const door = {
                  number: TOWER.indexOf(level) + 1,
                  kind: KINDS[(index + area) % KINDS.length],
                  colour: null,
                  room: 0,
                };
                return (
                  <li key={level.id}>
                    <button
                      type="button"
                      aria-current={stage === next}
                      onClick={() => play(level.id)}
                    >
                      <DoorArt door={door} state={best ? 'open' : 'shut'} chalked={false} />
                      {stage === next && <Climber />}
                      {best?.slips === 0 && <Feather spent={false} />}
                      <span className="zulzo-label">{level.title}</span>
                      {best && (
                        <span className="visually-hidden">Climbed. {slipsText(best.slips)}.</span>
                      )}
                    </button>
                  </li>
                );
              })}
            </ol>
          </section>
        )).reverse()}
      </div>
      {remembering && (
        <Cutscene title="The Top of the Tower" beats={ENDING} onEnd={() => setRemembering(false)} />
      )}
    </div>
  );
}
