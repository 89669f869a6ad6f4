import { useState } from 'react';
import {
  Button,
  Choice,
  Dialog,
  notifyError,
  Slider,
  Unreadable,
  useCampaign,
  useMusic,
} from '../../../../ui/index.ts';
import { experienceFor, levelAt, TOP_LEVEL, withWeapon } from '../../rules/armoury.ts';
import { CHAPTERS } from '../../rules/campaign.ts';
import { ITEMS } from '../../rules/skills.ts';
import { MonsterFigure } from '../art/monster.tsx';
import { campaign, partyFor, STANDARD, useCamp } from '../campaign.ts';
import { CAMP_THEME } from '../music.ts';
import { STORY } from '../story.ts';
import { MODES } from '../wording.ts';
import { Equipment } from './equipment.tsx';
import { LineUp } from './line-up.tsx';

function centreOnRoad(stop: HTMLElement | null): void {
  const road = stop?.closest('ol');
  if (stop && road) road.scrollLeft = stop.offsetLeft - road.clientWidth / 2;
}

export default function CampaignPage() {
  const journey = useCampaign(campaign);
  const [camp, change] = useCamp();
  const [picked, setPicked] = useState<number>();
  const [erasing, setErasing] = useState(false);
  useMusic(CAMP_THEME);
  if (!journey || !camp) return null;
  const { stages, next, problems, play } = journey;
  const reached = next ? stages.indexOf(next) : stages.length - 1;
  const index = picked !== undefined && stages[picked].standing !== 'locked' ? picked : reached;
  const { encounter } = CHAPTERS[index];
  const { best } = stages[index];
  const party = partyFor(journey, camp, index);
  const { levelStep } = STANDARD.tuning;
  const level = levelAt(party.experience, levelStep);
  const erase = () => {
    campaign.erase().catch(notifyError);
    setErasing(false);
  };
  return (
    <div className="ny-page">
      <Unreadable problems={problems} />
      <ol className="ny-road" aria-label="Battles">
        {CHAPTERS.map(({ encounter: { id, title, boss, enemies } }, place) => {
          const [{ look }] = [...enemies].sort((a, b) => b.level - a.level);
          const standing = stages[place].standing === 'open' ? 'next' : stages[place].standing;
          return (
            <li key={id} data-boss={boss} data-standing={standing}>
              <button
                type="button"
                aria-label={`${place + 1}. ${title}: ${standing}`}
                aria-pressed={place === index}
                ref={place === index ? centreOnRoad : undefined}
                disabled={standing === 'locked'}
                onClick={() => setPicked(place)}
              >
                <MonsterFigure look={look} pose="idle" held={[]} />
                <b>{standing === 'won' ? '✓' : place + 1}</b>
              </button>
            </li>
          );
        })}
      </ol>
      <div className="ny-chapter">
        <LineUp encounter={encounter} />
        <section className="ny-window" aria-label="This battle">
          <h2>{encounter.title}</h2>
          <p>{best ? STORY.get(encounter.id)?.after : encounter.lesson}</p>
          <p className="muted">
            {best
              ? `Best: ${best.beats} beats. Win again for more experience.`
              : camp.mode === 'wait'
                ? 'Wait mode: time stops while you choose.'
                : 'Active mode: time runs while you choose.'}
          </p>
          {camp.mode === 'active' && (
            <Slider
              label="Pace"
              value={camp.pace}
              min={3}
              max={20}
              text={`${camp.pace} beats a second`}
              onChange={(pace) => change({ pace })}
            />
          )}
          <div className="buttons">
            <Button look="primary" icon="play" onPress={() => play(encounter.id)}>
              Fight
            </Button>
            <Choice
              label="Time"
              value={camp.mode}
              choices={MODES}
              onChange={(mode) => change({ mode })}
            />
            <Button disabled={camp.loadouts === null} onPress={() => change({ loadouts: null })}>
              Suggested gear
            </Button>
          </div>
        </section>
      </div>
      <Equipment
        options={{ ...STANDARD, level: encounter }}
        party={party}
        onEquip={(hero, slot, id) =>
          change({ loadouts: withWeapon(STANDARD, party.loadouts, hero, slot, id) })
        }
      />
      <section className="ny-window ny-spread" aria-label="Supplies">
        <p>
          {level === TOP_LEVEL
            ? 'The party is at the top level.'
            : `${experienceFor(level + 1, levelStep) - party.experience} experience to level ${level + 1}`}
        </p>
        <p>
          Satchel, refilled for each battle:{' '}
          {ITEMS.filter((item) => party.satchel[item] > 0)
            .map((item) => `${STANDARD.skills[item].name} ×${party.satchel[item]}`)
            .join(', ')}
        </p>
        <Button disabled={stages.every(({ wins }) => wins === 0)} onPress={() => setErasing(true)}>
          New campaign
        </Button>
      </section>
      {erasing && (
        <Dialog title="Start a new campaign?" onClose={() => setErasing(false)}>
          <p>The party’s victories, levels and loot are erased.</p>
          <Button onPress={erase}>Erase them</Button>
        </Dialog>
      )}
    </div>
  );
}
