import { Button, Unreadable, useCampaign } from '../../../ui/index.ts';
import { CHAPTERS, MISSIONS, MOST_STARS, type Mission } from '../rules/campaign.ts';
import type { CargoLook } from '../rules/level.ts';
import { worldOf } from '../rules/world.ts';
import { Creature, lookOf } from './art/creature.tsx';
import { Planet, zoneLookOf } from './art/planet.tsx';
import { Ship } from './art/ship.tsx';
import { Sky } from './art/sky.tsx';
import { Stars } from './art/stars.tsx';
import { campaign } from './campaign.ts';
import './styles/campaign.css';

/** The cargo that stands for each level: the type that has done so least until then. */
function mascots(): Map<Mission, CargoLook> {
  const chosen = new Map<Mission, CargoLook>();
  for (const mission of MISSIONS) {
    const world = worldOf(mission.level);
    const looks = world.types.map((_, type) => lookOf(world, type));
    const outings = looks.map((look) => [...chosen.values()].filter((one) => one === look).length);
    const fewest = looks.filter((_, type) => outings[type] === Math.min(...outings));
    // Cargo that is described has a quirk or is illegal, and so is what the level is about.
    chosen.set(
      mission,
      fewest.find((look) => look in mission.level.cargo) ?? fewest[fewest.length - 1],
    );
  }
  return chosen;
}

const MASCOTS = mascots();

interface StopProps {
  readonly mission: Mission;
  readonly stars: number;
  readonly next: boolean;
  readonly play: (id: string) => void;
}

function Stop({ mission, stars, next, play }: StopProps) {
  const { id, number, level } = mission;
  return (
    <li>
      <button type="button" aria-current={next} data-won={stars > 0} onClick={() => play(id)}>
        <svg viewBox="-150 -215 300 330" aria-hidden>
          <Planet look={zoneLookOf(level, level.zones.length - 1)} />
          {next ? (
            <g transform="translate(0 -125) scale(1.3)">
              <Ship berths={1} pilot="happy">
                <g transform="scale(0.6)">
                  <Creature look={MASCOTS.get(mission) ?? 'hen'} />
                </g>
              </Ship>
            </g>
          ) : (
            <g transform="translate(0 -84) scale(1.2)">
              <Creature
                look={MASCOTS.get(mission) ?? 'hen'}
                mood={stars > 0 ? 'happy' : 'asleep'}
              />
            </g>
          )}
        </svg>
        <span>
          <small>{number}</small> {level.name}
        </span>
        <Stars earned={stars} />
      </button>
    </li>
  );
}

export default function CampaignPage() {
  const journey = useCampaign(campaign);
  if (!journey) return null;
  const { stages, problems, play } = journey;
  const next = MISSIONS.find(({ id }) => id === journey.next?.id);
  const starsOf = (mission: Mission) => stages[MISSIONS.indexOf(mission)].stars;
  const tally = (missions: readonly Mission[]) => {
    const earned = missions.reduce((total, mission) => total + starsOf(mission), 0);
    return `${earned} of ${missions.length * MOST_STARS} stars`;
  };
  return (
    <div className="smuggler-campaign">
      <div className="buttons">
        {next && (
          <Button look="primary" icon="play" onPress={() => play(next.id)}>
            Play {next.number}: {next.level.name}
          </Button>
        )}
        <p>{tally(MISSIONS)}</p>
      </div>
      <Unreadable problems={problems} />
      {CHAPTERS.map(({ title, blurb }, chapter) => {
        const missions = MISSIONS.filter((mission) => mission.chapter === chapter);
        return (
          <section key={title} data-chapter={chapter}>
            <Sky />
            <header>
              <small>
                Chapter {chapter + 1} · {tally(missions)}
              </small>
              <h2>{title}</h2>
              <p>{blurb}</p>
            </header>
            <ol>
              {missions.map((mission) => (
                <Stop
                  key={mission.id}
                  mission={mission}
                  stars={starsOf(mission)}
                  next={mission === next}
                  play={play}
                />
              ))}
            </ol>
          </section>
        );
      })}
    </div>
  );
}
