import { useState } from 'react';
import { Button, Dialog } from '../../../ui/index.ts';
import { AREAS } from '../rules/names.ts';
import type { Options } from '../rules/options.ts';
import type { View } from '../rules/view.ts';
import { AIDS, WHEEL } from './actions.ts';
import { AidChoices } from './aid-choices.tsx';
import { Feather } from './art/angelo.tsx';
import { Wheel } from './art/wheel.tsx';
import { TutorialKey } from './tutorial-key.tsx';

export function Hud({
  view: { floor, climb },
  options: { level, lives },
  showsLog,
  onTurn,
}: {
  readonly view: View;
  readonly options: Options;
  /** A phone has room for the rooms or the log, and a button turns from one to the other. */
  readonly showsLog: boolean;
  readonly onTurn: () => void;
}) {
  const [popUp, setPopUp] = useState<'wheel' | 'aids'>();
  const close = () => setPopUp(undefined);
  return (
    <header className="zulzo-hud">
      <div>
        <h2>{level.title}</h2>
        <p>
          <span>{AREAS[floor.area].name} · </span>Floor {climb.index + 1}
          {!level.endless && ` of ${level.puzzles.length}`}
        </p>
      </div>
      <div className="zulzo-lives" role="img" aria-label={`Lives: ${climb.lives} of ${lives}`}>
        {Array.from({ length: lives }, (_, life) => (
          <Feather key={life} spent={life >= climb.lives} />
        ))}
      </div>
      {floor.doors.some(({ colour }) => colour) && (
        <Button action={WHEEL} label="Colour wheel" onPress={() => setPopUp('wheel')}>
          Wheel
        </Button>
      )}
      <span className="zulzo-turn">
        <Button onPress={onTurn}>{showsLog ? 'Rooms' : 'Log'}</Button>
      </span>
      <Button icon="sliders" action={AIDS} label="Options" onPress={() => setPopUp('aids')} />
      {popUp === 'wheel' && (
        <Dialog title="The colour wheel" className="zulzo-pop-up" onClose={close}>
          <Wheel />
          <p>A colour that is named means the one across from it, whoever names it.</p>
          <div className="menu">
            <Button look="primary" action={WHEEL} onPress={close}>
              Back to the doors
            </Button>
          </div>
          <TutorialKey />
        </Dialog>
      )}
      {popUp === 'aids' && (
        <Dialog title="Options" className="zulzo-pop-up" onClose={close}>
          <AidChoices />
          <TutorialKey />
        </Dialog>
      )}
    </header>
  );
}
