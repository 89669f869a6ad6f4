import { useState } from 'react';
import { Button, Dialog } from '../../../ui/index.ts';
import { explain } from '../rules/explain.ts';
import { allDoors } from '../rules/floor.ts';
import { sourceName } from '../rules/names.ts';
import type { View } from '../rules/view.ts';
import { Angelo } from './art/angelo.tsx';
import { Doorway } from './doorway.tsx';
import { Plan } from './plan.tsx';
import { Rich } from './rich.tsx';
import { LookBadge, Portrait, Speaker } from './speaker.tsx';
import { TutorialKey } from './tutorial-key.tsx';

/** The solver's deduction, a step at a time, with the doors crossed out as it goes. */
function Explanation({ view, close }: { readonly view: View; readonly close: () => void }) {
  const { floor, lines, tunes, climb } = view;
  const [index, setIndex] = useState(0);
  const steps = explain(floor, lines, tunes);
  const { source, clue, reason, left } = steps[index];
  const last = index === steps.length - 1;
  const shown: View = {
    ...view,
    safe: last ? view.safe : null,
    climb: {
      ...climb,
      sprung: 0,
      chalked: allDoors(floor) & ~left,
      visits: climb.visits.map((visit) => ({ ...visit, answered: true })),
    },
  };
  return (
    <Dialog title="Angelo explains" className="wide zulzo-explanation" onClose={close}>
      <Plan
        floor={floor}
        door={(position) => (
          <span key={position}>
            <Doorway view={shown} position={position} />
          </span>
        )}
      />
      <div className="zulzo-steps" aria-live="polite">
        {source !== undefined && clue !== undefined && (
          <Speaker
            picture={<Portrait {...{ floor, source }} />}
            name={
              <>
                {sourceName(floor, source)} <LookBadge {...{ floor, source }} />
              </>
            }
          >
            <p>
              <Rich text={clue} />
            </p>
          </Speaker>
        )}
        <Speaker picture={<Angelo />} name="Angelo">
          <p>
            <Rich text={reason} />
          </p>
        </Speaker>
      </div>
      <div className="buttons zulzo-pager">
        <Button
          icon="back"
          label="Previous step"
          disabled={index === 0}
          onPress={() => setIndex(index - 1)}
        />
        <span>
          Step {index + 1} of {steps.length}
        </span>
        <Button look="primary" onPress={last ? close : () => setIndex(index + 1)}>
          {last ? 'I see' : 'Next step'}
        </Button>
      </div>
      <TutorialKey />
    </Dialog>
  );
}

export function ExplainButton({ view }: { readonly view: View }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="hint" onPress={() => setOpen(true)}>
        Explain it, Angelo
      </Button>
      {open && <Explanation view={view} close={() => setOpen(false)} />}
    </>
  );
}
