import { ACTIONS, Prompt } from '../../../ui/index.ts';

import { CHALK, WHEEL } from './actions.ts';
import { AidChoices } from './aid-choices.tsx';
import { Angelo } from './art/angelo.tsx';
import { Inhabitant } from './art/inhabitant.tsx';
import { Pad } from './art/pad.tsx';
import { SprayCan } from './art/spray-can.tsx';
import { Wheel } from './art/wheel.tsx';
import { Rich } from './rich.tsx';
import { Speaker } from './speaker.tsx';

const LESSONS = [
  {
    name: 'Everyone lies',
    picture: <Inhabitant who="grub" look="clear" />,
    text: '“The safe door <lie>is not</lie> made of iron” means that it is. “<lie>Either</lie> this <lie>or</lie> that” means neither, and “<lie>neither</lie>” means at least one. “<lie>Both</lie>” means only that it is not both. Each line is a lie by itself.',
  },
  {
    name: 'So do walls',
    picture: <SprayCan />,
    text: 'Read sprayed writing as you would a liar. A door’s number is the one painted on it. “Further left” and “further right” run through all the rooms, as in the log’s row of doors.',
  },
  {
    name: 'The dizzy get it right',
    picture: <Inhabitant who="hoot" look="dizzy" />,
    text: 'Spinning eyes and stars mark a liar who is also mistaken. The two errors cancel, so take those words as they stand.',
  },
  {
    name: 'Buckets hide it',
    picture: <Inhabitant who="sable" look="bucket" />,
    text: 'Someone else always says whether the wearer is dizzy, and that is a line like any other. Until you have heard it, lie highlighting only <doubt>underlines</doubt> the wearer’s words.',
  },
  {
    name: 'High means low',
    picture: <Pad lit />,
    text: 'Answer a pad with its tune upside down, in the same order: high, high, low is answered by low, low, high. A middle note stays. Each pad then tells a lie, and the last one unchains the doors.',
  },
];

export function RulesText() {
  return (
    <div className="zulzo-lessons">
      <Speaker picture={<Angelo />} name="Only I tell the truth">
        <p>
          One door on each floor is safe, and the clues always prove which. My feathers are your
          lives, and grow back on each floor. A trap or a wrong tune costs one. With none left the
          level begins again, and everything in it is new.
        </p>
      </Speaker>
      {LESSONS.map(({ name, picture, text }) => (
        <Speaker key={name} {...{ name, picture }}>
          <p>
            <Rich text={text} />
          </p>
        </Speaker>
      ))}
      <Speaker picture={<Inhabitant who="pip" look="clear" />} name="Red is cyan">
        <p>
          <Rich text="A colour that is named means its opposite, even from the dizzy. Swap it, then undo the lie: a liar’s “It <lie>is not</lie> <lie><hue>red</hue></lie>” means that the door looks <hue>cyan</hue>." />
        </p>
      </Speaker>
      <Wheel />
      <h3>Getting about</h3>
      <p>
        Click or tap anything to walk there and deal with it, or walk with the directions and
        confirm <Prompt action={ACTIONS.confirm} />. Chalk <Prompt action={CHALK} /> the doors that
        you rule out, look at the wheel <Prompt action={WHEEL} />, or ask me for a hint{' '}
        <Prompt action={ACTIONS.hint} />. In the log, a name takes you to its owner, and a box ticks
        off what you have used.
      </p>
      <h3>Options</h3>
      <AidChoices />
    </div>
  );
}
