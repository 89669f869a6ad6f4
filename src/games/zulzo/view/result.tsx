import { useState } from 'react';
import { Button, useArcade } from '../../../ui/index.ts';
import type { Options } from '../rules/options.ts';
import type { Controls } from './controls.ts';
import { Cutscene } from './cutscene.tsx';
import { ExplainButton } from './explanation.tsx';
import { atSummit } from './campaign.ts';
import { Aside } from './speaker.tsx';
import { ENDING, taunt } from './story.ts';

function Summit() {
  const { address } = useArcade();
  const [met, setMet] = useState(false);
  return (
    <>
      <Button look="primary" icon="play" onPress={() => setMet(true)}>
        Meet Zulzo
      </Button>
      {met && (
        <Cutscene
          title="The Top of the Tower"
          beats={ENDING}
          onEnd={() => location.assign(address('tower'))}
        />
      )}
    </>
  );
}

/** How the puzzle ended, and the ways on. */
export function Result({ view, options, play, may }: Controls & { readonly options: Options }) {
  const { floor, climb, safe } = view;
  const solved = climb.phase === 'solved';
  const door = `Door ${floor.doors[safe ?? 0].number}`;
  const praise = climb.lives === options.lives ? 'and not a feather lost' : 'and you got there';
  const reset = options.level.endless
    ? ''
    : ' The level begins again, with new doors and new lies.';
  return (
    <>
      <Aside who="Zulzo" text={taunt(solved ? 'solved' : 'fell', view)} />
      <Aside
        who="Angelo"
        text={
          solved
            ? `${door} it is, ${praise}.`
            : `I could not catch you. ${door} was the way up.${reset}`
        }
      />
      <div className="buttons">
        {may({ type: 'next' }) && (
          <Button
            look="primary"
            icon={solved ? 'play' : 'again'}
            onPress={() => play({ type: 'next' })}
          >
            {solved ? 'Climb on' : 'Begin again'}
          </Button>
        )}
        {atSummit({ view, options }) && <Summit />}
        <ExplainButton view={view} />
      </div>
    </>
  );
}
