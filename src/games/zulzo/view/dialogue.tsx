import { Button, useDevice } from '../../../ui/index.ts';
import { judge } from '../rules/deduce.ts';
import { whyIllegal } from '../rules/legal.ts';
import type { Move } from '../rules/move.ts';
import { roomName, sourceName } from '../rules/names.ts';
import { unanswered } from '../rules/state.ts';
import type { View } from '../rules/view.ts';
import { speech } from '../rules/wording.ts';
import { CHALK } from './actions.ts';
import type { Controls } from './controls.ts';
import { Doorway } from './doorway.tsx';
import { PadDesk } from './pad-desk.tsx';
import { Rich } from './rich.tsx';
import { Aside, LookBadge, Portrait, Speaker } from './speaker.tsx';
import { taunt } from './story.ts';
import type { Walk } from './use-walk.ts';

const HOW = {
  mouse: 'Click',
  touch: 'Tap',
  keyboard: 'Walk with the arrows, and press Enter at',
  gamepad: 'Walk with the stick, and press A at',
};

function Lull({ view }: { readonly view: View }) {
  const how = HOW[useDevice()];
  const { floor, climb } = view;
  const strangers = floor.sources.some(
    ({ type }, source) => type === 'speaker' && !climb.visits[source].heard,
  );
  let next = 'a door when you are sure of it.';
  if (unanswered(floor, climb).length > 0) next = 'a sound pad to hear its tune.';
  if (strangers) next = 'someone to ask the way.';
  return (
    <>
      <Aside who="Zulzo" text={taunt('entered', view)} />
      <Aside who="Angelo" text={`${how} ${next}`} />
    </>
  );
}

function AtDoor({ view, play, may, position }: Controls & { readonly position: number }) {
  const { floor, climb } = view;
  const { number, room } = floor.doors[position];
  const open: Move = { type: 'open', door: number };
  const chalk: Move = { type: 'chalk', door: number };
  return (
    <Speaker
      picture={<Doorway {...{ view, position }} />}
      name={`Door ${number}, in the ${roomName(floor, room)}`}
    >
      <p>{whyIllegal(floor, climb, open) ?? 'Is this the way up? A trap costs a life.'}</p>
      <div className="buttons">
        {may(open) && (
          <Button look="primary" onPress={() => play(open)}>
            Open door {number}
          </Button>
        )}
        {may(chalk) && (
          <Button icon="pencil" action={CHALK} onPress={() => play(chalk)}>
            {climb.chalked & (1 << position) ? 'Wipe off the cross' : 'Chalk a cross'}
          </Button>
        )}
      </div>
    </Speaker>
  );
}

/** Whoever or whatever the climber is dealing with. */
export function Dialogue({
  walk: { topic, addressed },
  ...controls
}: Controls & { readonly walk: Walk }) {
  const { view } = controls;
  const { floor, lines, climb } = view;
  if (topic?.type === 'door') return <AtDoor {...controls} position={topic.index} />;
  if (!topic || !climb.visits[topic.index].heard) return <Lull view={view} />;
  const source = topic.index;
  const at = floor.sources[source];
  if (at.type === 'pad' && !climb.visits[source].answered)
    return <PadDesk key={addressed} {...controls} source={source} />;
  return (
    <Speaker
      key={`${source}/${addressed}`}
      picture={<Portrait {...{ floor, source }} />}
      name={
        <>
          {sourceName(floor, source)} <LookBadge {...{ floor, source }} />
        </>
      }
    >
      {speech(floor, source, lines[source], judge(floor, lines).dizzy[source]).map((text) => (
        <p key={text} className="zulzo-line">
          <Rich text={text} />
        </p>
      ))}
    </Speaker>
  );
}
