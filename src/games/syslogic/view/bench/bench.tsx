import { ENTITIES, ENTITY_IDS, type EntityId } from '../../content/entities.ts';
import { WORDS } from '../../content/words.ts';
import type { Move } from '../../rules/move.ts';
import type { Unlocks } from '../../rules/quests/quest.ts';
import type { View } from '../../rules/state.ts';
import { Portrait } from '../art/machines.tsx';
import { useWording } from '../language.ts';
import { moodOf } from '../mood.ts';
import { useKeptFocus } from './focus.ts';
import { Workbench } from './workbench.tsx';

interface BenchProps {
  readonly view: View;
  readonly unlocked: Unlocks;
  readonly wanted?: EntityId;
  readonly invitation: string;
  readonly play: (move: Move) => void;
}

/** The open machine, or an invitation to open one. */
export function Bench({ view, unlocked, wanted, invitation, play }: BenchProps) {
  const { say } = useWording();
  const { open } = view;
  const keptFocus = useKeptFocus([
    '.sl-cell[data-chosen=true]',
    '.sl-machines [aria-pressed=true]',
    '.sl-machines button',
  ]);
  const available = ENTITY_IDS.filter((id) => unlocked.entities.includes(id));
  const offered = !open && wanted ? [wanted] : available;
  const machines = (
    <div className="sl-machines" role="group" aria-label={say(WORDS.machines)}>
      {offered.map((entity) => (
        <button
          key={entity}
          type="button"
          aria-label={ENTITIES[entity].name}
          aria-pressed={entity === open}
          onClick={() => play({ kind: 'open', entity })}
        >
          <Portrait
            id={entity}
            mood={moodOf(view, entity)}
            effort={view.world.bodies[entity].effort}
          />
          {!open && <b>{ENTITIES[entity].name}</b>}
        </button>
      ))}
    </div>
  );
  if (!open) {
    return (
      <section className="sl-bench sl-closed" {...keptFocus}>
        {machines}
        <h2>{invitation}</h2>
      </section>
    );
  }
  return (
    <section className="sl-bench" {...keptFocus}>
      <header>
        <h2>
          {ENTITIES[open].name} <small>{say(ENTITIES[open].kind)}</small>
        </h2>
        {machines}
      </header>
      <Workbench key={open} entity={open} {...{ view, unlocked, play }} />
    </section>
  );
}
