import { useEffect, useState } from 'react';
import { Button, Dialog } from '../../../ui/index.ts';
import { Tableau } from './art/tableau.tsx';
import { Rich } from './rich.tsx';
import { babble } from './sounds.ts';
import type { Beat } from './story.ts';
import { TutorialKey } from './tutorial-key.tsx';

const NAMES: Partial<Record<Beat['who'], string>> = { zulzo: 'Zulzo', angelo: 'Angelo' };

interface CutsceneProps {
  readonly title: string;
  readonly beats: readonly Beat[];
  readonly onEnd: () => void;
}

/** A few pictures with words. Closing it skips the rest. */
export function Cutscene({ title, beats, onEnd }: CutsceneProps) {
  const [index, setIndex] = useState(0);
  const { who, text } = beats[index];
  const last = index === beats.length - 1;
  useEffect(() => {
    if (who === 'zulzo' || who === 'angelo') babble(who);
  }, [who, index]);
  return (
    <Dialog
      title={title}
      className="wide zulzo-cutscene"
      picture={<Tableau key={who} subject={who} />}
      onClose={onEnd}
    >
      <p aria-live="polite">
        {NAMES[who] && <strong>{NAMES[who]} </strong>}
        <Rich text={text} />
      </p>
      <div className="buttons zulzo-pager">
        <Button look="quiet" onPress={onEnd}>
          Skip
        </Button>
        <span>
          {index + 1} of {beats.length}
        </span>
        <Button look="primary" onPress={last ? onEnd : () => setIndex(index + 1)}>
          {last ? 'Onward' : 'Next'}
        </Button>
      </div>
      <TutorialKey />
    </Dialog>
  );
}
