import { ENTITIES, ENTITY_IDS, type EntityId } from '../content/entities.ts';
import { HOME, ROOMS } from '../content/home.ts';
import { WORDS } from '../content/words.ts';
import { socketsOf } from '../rules/grid/layout.ts';
import { signalAt } from '../rules/machine.ts';
import type { View } from '../rules/state.ts';
import { House } from './art/house.tsx';
import { Air, Cat, Crumbs, Flowers, Gauges, Laundry, placed } from './art/life.tsx';
import { MachineArt } from './art/machines.tsx';
import { useWording } from './language.ts';
import { moodOf } from './mood.ts';

const CLOSEST = 1.75;

interface HomeProps {
  readonly view: View;
  readonly unlocked: readonly EntityId[];
  /** The machine that the quest is about. */
  readonly wanted?: EntityId;
  readonly closeUp: boolean;
  readonly open: (entity: EntityId) => void;
}

function camera(entity: EntityId | null) {
  const { x, y, width, height } = entity ? ROOMS[ENTITIES[entity].room] : HOME;
  const scale = Math.min(CLOSEST, HOME.height / height);
  const shift = (middle: number, whole: number) =>
    -100 * Math.min(Math.max(middle * scale - whole / 2, 0), whole * (scale - 1));
  return {
    scale,
    translate: `${shift(x + width / 2, HOME.width)}px ${shift(y + height / 2, HOME.height)}px`,
  };
}

/** How far the open machine's distance sensor sees. */
function Gaze({ view, id }: { readonly view: View; readonly id: EntityId }) {
  const machine = view.machines[id];
  const eye = machine.layout.parts.find(({ type, locked }) => type === 'distance' && !locked);
  if (!eye) return null;
  const reach = signalAt(machine, socketsOf(eye)[0]) * eye.settings.range * 100;
  return (
    <path
      d={`M0 0H${reach}`}
      className="sl-gaze sl-glide"
      style={{ rotate: `${view.world.bodies[id].heading}deg` }}
    />
  );
}

export function Home({ view, unlocked, wanted, closeUp, open }: HomeProps) {
  const { say } = useWording();
  const { world } = view;
  return (
    <svg
      className="sl-home"
      viewBox="-24 -24 1648 1048"
      role="group"
      aria-label={say(WORDS.home)}
      data-ticks={world.ticks}
    >
      <g className="sl-camera" style={camera(closeUp ? view.open : null)}>
        <g aria-hidden>
          <House />
          <Crumbs world={world} />
          <Laundry world={world} />
          <Flowers world={world} />
          <Air world={world} />
          <Cat world={world} />
          <Gauges world={world} />
        </g>
        {ENTITY_IDS.map((id) => {
          const { effort, heading, ...body } = world.bodies[id];
          const mood = moodOf(view, id);
          const isUnlocked = unlocked.includes(id);
          const control = {
            role: 'button',
            tabIndex: 0,
            'aria-label': say(WORDS.lookInside, { name: ENTITIES[id].name }),
            'aria-pressed': id === view.open,
            onClick: () => open(id),
          };
          return (
            <g key={id} {...placed(body)} data-machine={id}>
              {id === view.open && <Gaze view={view} id={id} />}
              <g
                className="sl-machine"
                {...(isUnlocked && control)}
                onKeyDown={({ key }) => (key === 'Enter' || key === ' ') && open(id)}
              >
                <circle
                  r={68}
                  cy={-6}
                  className="sl-halo"
                  data-wanted={id === wanted}
                  data-spot={id === (wanted ?? unlocked[0]) ? 'machine' : undefined}
                />
                {(effort.sprinkler ?? 0) > 0.05 && <circle r={66} className="sl-spray" />}
                <MachineArt {...{ id, mood, effort, heading }} />
                {mood === 'asleep' && (
                  <text x={44} y={-44} className="sl-sign sl-snore" aria-hidden>
                    z
                  </text>
                )}
              </g>
            </g>
          );
        })}
      </g>
    </svg>
  );
}
